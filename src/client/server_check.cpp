#include "client/server_check.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/net/packet.hpp"
#include "acdream/net/transport.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

namespace acdream::client {
namespace {

constexpr std::size_t max_checks_at_once = 16;

/// Servers know this name, which ThwargLauncher uses. They answer it and make no account.
Bytes probe_packet() {
    constexpr std::uint32_t login_without_password = 1;
    const net::LoginRequest probe{.method = login_without_password,
                                  .account = "acservertracker:jj9h26hcsggc"};
    return net::serialise({.iteration = 0, .login_request = probe});
}

bool answers_probe(net::Address address) {
    constexpr int probes = 3;
    constexpr double wait_for_each_s = 1;
    const std::unique_ptr<net::Transport> port = net::open_udp_towards(address);
    for (int sent = 0; sent < probes; ++sent) {
        const double sent_at = monotonic_seconds();
        port->send(address, probe_packet(), sent_at);
        while (monotonic_seconds() - sent_at < wait_for_each_s) {
            const std::optional<net::Datagram> answer = port->receive(monotonic_seconds());
            if (answer && answer->from.host == address.host) {
                return true;
            }
            sleep_seconds(0.02);
        }
    }
    return false;
}

ServerCheck::Result check_server(const ServerCheck::Server& server) {
    using Result = ServerCheck::Result;
    try {
        const std::optional<net::Address> address = net::resolve(server.host, server.port);
        if (!address) {
            return Result::unknown_name;
        }
        return answers_probe(*address) ? Result::answers : Result::silent;
    } catch (const net::SocketError&) {
        return Result::silent;
    }
}

} // namespace

struct ServerCheck::Work {
    std::vector<Server> servers;
    std::vector<std::atomic<Result>> results;
    std::atomic<std::size_t> next = 0;

    void check_the_rest() {
        for (std::size_t index = next++; index < servers.size(); index = next++) {
            results[index] = check_server(servers[index]);
        }
    }
};

ServerCheck::ServerCheck(std::vector<Server> servers) : work_{std::make_shared<Work>()} {
    work_->results = std::vector<std::atomic<Result>>(servers.size());
    work_->servers = std::move(servers);
    for (std::size_t count = 0; count < std::min(work_->servers.size(), max_checks_at_once);
         ++count) {
        std::thread{&Work::check_the_rest, work_}.detach();
    }
}

ServerCheck::~ServerCheck() {
    work_->next = work_->servers.size();
}

std::optional<ServerCheck::Result> ServerCheck::result_for(const Server& server) const {
    const auto found = std::ranges::find(work_->servers, server);
    if (found == work_->servers.end()) {
        return std::nullopt;
    }
    return work_->results.at(found - work_->servers.begin()).load();
}

bool ServerCheck::is_over() const {
    return std::ranges::none_of(work_->results,
                                [](Result result) { return result == Result::waiting; });
}

} // namespace acdream::client
