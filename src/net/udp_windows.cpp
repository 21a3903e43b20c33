#include "net/udp.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

namespace acdream::net {
namespace {

sockaddr_in to_winsock(Address address) {
    sockaddr_in converted{.sin_family = AF_INET, .sin_port = htons(address.port)};
    converted.sin_addr.s_addr = htonl(address.host);
    return converted;
}

Address from_winsock(const sockaddr_in& address) {
    return {ntohl(address.sin_addr.s_addr), ntohs(address.sin_port)};
}

sockaddr* as_generic(sockaddr_in& address) {
    return reinterpret_cast<sockaddr*>(&address);
}

/// They are never stopped, since a thread that looks a name up may outlive all else.
void start_sockets() {
    static const bool has_started = [] {
        WSADATA unused{};
        return ::WSAStartup(MAKEWORD(2, 2), &unused) == 0;
    }();
    if (!has_started) {
        throw SocketError{"the system's sockets cannot be started"};
    }
}

class UdpTransport final : public Transport {
public:
    explicit UdpTransport(Address local) : socket_{::socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP)} {
        sockaddr_in address = to_winsock(local);
        int size = sizeof address;
        u_long is_non_blocking = 1;
        if (::bind(socket_, as_generic(address), size) != 0 ||
            ::getsockname(socket_, as_generic(address), &size) != 0 ||
            ::ioctlsocket(socket_, FIONBIO, &is_non_blocking) != 0) {
            ::closesocket(socket_);
            throw SocketError{fmt::format("cannot open UDP port {}", to_string(local))};
        }
        ::setsockopt(socket_, SOL_SOCKET, SO_RCVBUF,
                     reinterpret_cast<const char*>(&receive_buffer_bytes),
                     sizeof receive_buffer_bytes);
        local_ = from_winsock(address);
    }

    ~UdpTransport() override { ::closesocket(socket_); }
    UdpTransport(const UdpTransport&) = delete;
    UdpTransport& operator=(const UdpTransport&) = delete;

    // A failure to send is one more way to lose a datagram, which the layers above repair.
    void send(Address to, ByteView bytes, double /*now*/) override {
        sockaddr_in address = to_winsock(to);
        ::sendto(socket_, reinterpret_cast<const char*>(bytes.data()),
                 static_cast<int>(bytes.size()), 0, as_generic(address), sizeof address);
    }

    // Windows also reports here that an earlier datagram found no listener.
    std::optional<Datagram> receive(double /*now*/) override {
        std::array<std::byte, max_datagram_size> space;
        for (int skips = 0; skips < max_skips_per_receive; ++skips) {
            sockaddr_in from{};
            int from_size = sizeof from;
            const int size = ::recvfrom(socket_, reinterpret_cast<char*>(space.data()),
                                        max_datagram_size, 0, as_generic(from), &from_size);
            if (size > 0) {
                return Datagram{from_winsock(from), {space.begin(), space.begin() + size}};
            }
            if (size < 0 && ::WSAGetLastError() == WSAEWOULDBLOCK) {
                break;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Address local_address() const override { return local_; }

private:
    SOCKET socket_;
    Address local_;
};

} // namespace

std::unique_ptr<Transport> open_udp(Address local) {
    start_sockets();
    return std::make_unique<UdpTransport>(local);
}

std::optional<Address> resolve(const std::string& host, std::uint16_t port) {
    start_sockets();
    const addrinfo wanted{.ai_family = AF_INET};
    addrinfo* found = nullptr;
    if (host.empty() || ::getaddrinfo(host.c_str(), nullptr, &wanted, &found) != 0) {
        return std::nullopt;
    }
    const Address address = from_winsock(*reinterpret_cast<const sockaddr_in*>(found->ai_addr));
    ::freeaddrinfo(found);
    return Address{address.host, port};
}

} // namespace acdream::net
