#include "acdream/net/memory_network.hpp"

#include "acdream/net/keys.hpp"

#include <map>

namespace acdream::net {
namespace {

constexpr std::uint16_t first_free_port = 50000;

/// A port that nobody reads drops what comes after this many, as a socket would.
constexpr std::size_t max_waiting_datagrams = 4096;

} // namespace

struct MemoryNetwork::Wires {
    /// By time of arrival. Those that arrive together keep the order in which they were sent.
    using Inbox = std::multimap<double, Datagram>;

    KeyStream random;
    LinkConditions conditions;
    Filter filter;
    std::map<Address, Inbox> inboxes;
    std::uint16_t next_free_port = first_free_port;

    /// From 0 up to 1.
    double draw() { return random.next() / 0x1p32; }

    void carry(Address from, Address to, ByteView bytes, double now) {
        if (filter && !filter(from, to, bytes)) {
            return;
        }
        const auto inbox = inboxes.find(to);
        if (inbox == inboxes.end() || inbox->second.size() >= max_waiting_datagrams ||
            bytes.size() > max_datagram_size || draw() < conditions.loss) {
            return;
        }
        const int copies = draw() < conditions.duplication ? 2 : 1;
        for (int i = 0; i < copies; ++i) {
            const double arrival = now + conditions.delay_s + draw() * conditions.jitter_s;
            inbox->second.emplace(arrival, Datagram{from, {bytes.begin(), bytes.end()}});
        }
    }
};

class MemoryNetwork::Port final : public Transport {
public:
    Port(std::shared_ptr<Wires> wires, Address local) : wires_{std::move(wires)}, local_{local} {
        if (!wires_->inboxes.try_emplace(local).second) {
            throw SocketError{fmt::format("port {} is taken", to_string(local))};
        }
    }

    ~Port() override { wires_->inboxes.erase(local_); }
    Port(const Port&) = delete;
    Port& operator=(const Port&) = delete;

    void send(Address to, ByteView bytes, double now) override {
        wires_->carry(local_, to, bytes, now);
    }

    std::optional<Datagram> receive(double now) override {
        Wires::Inbox& inbox = wires_->inboxes.at(local_);
        if (inbox.empty() || inbox.begin()->first > now) {
            return std::nullopt;
        }
        return std::move(inbox.extract(inbox.begin()).mapped());
    }

    [[nodiscard]] Address local_address() const override { return local_; }

private:
    std::shared_ptr<Wires> wires_;
    Address local_;
};

MemoryNetwork::MemoryNetwork(std::uint32_t seed)
    : wires_{std::make_shared<Wires>(Wires{.random = KeyStream{seed}})} {}

std::unique_ptr<Transport> MemoryNetwork::open(Address local) {
    if (local.port == 0) {
        local.port = wires_->next_free_port++;
    }
    return std::make_unique<Port>(wires_, local);
}

void MemoryNetwork::set_conditions(const LinkConditions& conditions) {
    wires_->conditions = conditions;
}

void MemoryNetwork::set_filter(Filter filter) {
    wires_->filter = std::move(filter);
}

} // namespace acdream::net
