// A network inside the process, for tests. Given the same seed and calls it does the same.
#pragma once

#include "acdream/net/transport.hpp"

#include <functional>

namespace acdream::net {

/// What happens to each datagram, in either direction.
struct LinkConditions {
    double loss = 0;        ///< The chance that it is dropped.
    double duplication = 0; ///< The chance that it arrives twice.
    double delay_s = 0;
    double jitter_s = 0; ///< The most extra delay. Datagrams can overtake each other.
};

class MemoryNetwork {
public:
    /// Sees each datagram as it is sent, and returns whether it may pass.
    using Filter = std::function<bool(Address from, Address to, ByteView bytes)>;

    explicit MemoryNetwork(std::uint32_t seed = 1);

    /// Port 0 picks a free one. Throws SocketError if the address is taken.
    std::unique_ptr<Transport> open(Address local = {loopback_host, 0});

    void set_conditions(const LinkConditions& conditions);
    void set_filter(Filter filter);

private:
    struct Wires;
    class Port;

    std::shared_ptr<Wires> wires_; ///< Shared with the ports, which may outlive this.
};

} // namespace acdream::net
