#include "acdream/net/transport.hpp"

namespace acdream::net {

std::string to_string(Address address) {
    const auto octet = [&](int index) {
        return (address.host >> (24 - 8 * index)) & 0xFF;
    };
    return fmt::format("{}.{}.{}.{}:{}", octet(0), octet(1), octet(2), octet(3), address.port);
}

std::unique_ptr<Transport> open_udp_towards(Address server) {
    const bool is_loopback = server.host >> 24 == loopback_host >> 24;
    return open_udp({is_loopback ? loopback_host : any_host, 0});
}

} // namespace acdream::net
