// Sending and receiving datagrams. Nothing in this module sleeps or reads a clock: `now` is always
// passed in, as seconds on any clock that does not jump.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/core/pooled.hpp"

#include <memory>
#include <optional>
#include <string>

namespace acdream::net {

/// An IPv4 address and a UDP port.
struct Address {
    std::uint32_t host = 0; ///< 127.0.0.1 is 0x7F000001.
    std::uint16_t port = 0;

    auto operator<=>(const Address&) const = default;
};

inline constexpr std::uint32_t any_host = 0;
inline constexpr std::uint32_t loopback_host = 0x7F000001;

/// As in "127.0.0.1:9000".
std::string to_string(Address address);

/// A server listens on two ports: the one that players name, and the next.
constexpr Address second_port_of(Address server) {
    return {server.host, static_cast<std::uint16_t>(server.port + 1)};
}

/// Longer datagrams are dropped.
inline constexpr std::size_t max_datagram_size = 1024;

struct Datagram {
    Address from;
    PooledVector<std::byte> bytes;
};

/// One port. It never blocks, and it may lose, repeat or reorder what it carries.
class Transport {
public:
    virtual ~Transport() = default;

    virtual void send(Address to, ByteView bytes, double now) = 0;
    virtual std::optional<Datagram> receive(double now) = 0;
    [[nodiscard]] virtual Address local_address() const = 0;
};

/// A port that cannot be opened. The message names it.
class SocketError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Opens a UDP socket; port 0 picks a free one. Throws SocketError.
std::unique_ptr<Transport> open_udp(Address local);

/// Opens a UDP socket from which to reach `server`: on loopback only, if the server is there.
std::unique_ptr<Transport> open_udp_towards(Address server);

/// Looks up a name or a dotted address. This is the one call here that can block.
std::optional<Address> resolve(const std::string& host, std::uint16_t port);

} // namespace acdream::net
