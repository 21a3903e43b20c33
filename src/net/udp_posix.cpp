#include "net/udp.hpp"

#include <enet/enet.h>

namespace acdream::net {
namespace {

ENetAddress to_enet(Address address) {
    return {ENET_HOST_TO_NET_32(address.host), address.port};
}

Address from_enet(const ENetAddress& address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

class SocketLibrary {
public:
    SocketLibrary() {
        if (enet_initialize() != 0) {
            throw SocketError{"the system's sockets cannot be started"};
        }
    }
    ~SocketLibrary() { enet_deinitialize(); }
    SocketLibrary(const SocketLibrary&) = delete;
    SocketLibrary& operator=(const SocketLibrary&) = delete;
};

class UdpTransport final : public Transport {
public:
    explicit UdpTransport(Address local) : socket_{enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)} {
        ENetAddress address = to_enet(local);
        if (socket_ == ENET_SOCKET_NULL || enet_socket_bind(socket_, &address) != 0 ||
            enet_socket_get_address(socket_, &address) != 0 ||
            enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1) != 0) {
            enet_socket_destroy(socket_);
            throw SocketError{fmt::format("cannot open UDP port {}", to_string(local))};
        }
        enet_socket_set_option(socket_, ENET_SOCKOPT_RCVBUF, receive_buffer_bytes);
        local_ = from_enet(address);
    }

    ~UdpTransport() override { enet_socket_destroy(socket_); }
    UdpTransport(const UdpTransport&) = delete;
    UdpTransport& operator=(const UdpTransport&) = delete;

    // A failure to send is one more way to lose a datagram, which the layers above repair.
    void send(Address to, ByteView bytes, double /*now*/) override {
        const ENetAddress address = to_enet(to);
        ENetBuffer buffer{};
        buffer.data = const_cast<std::byte*>(bytes.data());
        buffer.dataLength = bytes.size();
        enet_socket_send(socket_, &address, &buffer, 1);
    }

    std::optional<Datagram> receive(double /*now*/) override {
        std::array<std::byte, max_datagram_size> space;
        ENetBuffer buffer{};
        buffer.data = space.data();
        buffer.dataLength = space.size();
        for (int skips = 0; skips < max_skips_per_receive; ++skips) {
            ENetAddress from{};
            const int size = enet_socket_receive(socket_, &from, &buffer, 1);
            if (size > 0) {
                return Datagram{from_enet(from), {space.begin(), space.begin() + size}};
            }
            if (size == 0) {
                break;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Address local_address() const override { return local_; }

private:
    SocketLibrary library_;
    ENetSocket socket_;
    Address local_;
};

} // namespace

std::unique_ptr<Transport> open_udp(Address local) {
    return std::make_unique<UdpTransport>(local);
}

std::optional<Address> resolve(const std::string& host, std::uint16_t port) {
    const SocketLibrary library;
    ENetAddress address{0, port};
    if (host.empty() || enet_address_set_host(&address, host.c_str()) != 0) {
        return std::nullopt;
    }
    return from_enet(address);
}

} // namespace acdream::net
