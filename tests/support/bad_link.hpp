// A real socket behind a link that drops, repeats and delays datagrams, in both directions.
#pragma once

#include "acdream/net/memory_network.hpp"

#include <map>
#include <random>

namespace acdream::test {

class BadLink final : public net::Transport {
public:
    /// The conditions may change later, and must outlive this.
    BadLink(std::unique_ptr<net::Transport> inner, const net::LinkConditions& conditions)
        : inner_{std::move(inner)}, conditions_{conditions} {}

    void send(net::Address to, ByteView bytes, double now) override;
    std::optional<net::Datagram> receive(double now) override;
    [[nodiscard]] net::Address local_address() const override { return inner_->local_address(); }

private:
    /// By when each is due. In those going out, `from` is where they go.
    using Queue = std::multimap<double, net::Datagram>;

    void hold(Queue& queue, const net::Datagram& datagram, double now);
    void send_those_due(double now);

    std::unique_ptr<net::Transport> inner_;
    const net::LinkConditions& conditions_;
    std::mt19937 random_{1};
    Queue going_;
    Queue coming_;
};

} // namespace acdream::test
