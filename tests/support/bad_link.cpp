#include "support/bad_link.hpp"

namespace acdream::test {

void BadLink::hold(Queue& queue, const net::Datagram& datagram, double now) {
    std::uniform_real_distribution<double> share;
    if (share(random_) < conditions_.loss) {
        return;
    }
    for (int copies = share(random_) < conditions_.duplication ? 2 : 1; copies > 0; --copies) {
        queue.emplace(now + conditions_.delay_s + share(random_) * conditions_.jitter_s, datagram);
    }
}

void BadLink::send_those_due(double now) {
    while (!going_.empty() && going_.begin()->first <= now) {
        const net::Datagram due = std::move(going_.extract(going_.begin()).mapped());
        inner_->send(due.from, due.bytes, now);
    }
}

void BadLink::send(net::Address to, ByteView bytes, double now) {
    hold(going_, {to, {bytes.begin(), bytes.end()}}, now);
    send_those_due(now);
}

std::optional<net::Datagram> BadLink::receive(double now) {
    send_those_due(now);
    while (const std::optional<net::Datagram> datagram = inner_->receive(now)) {
        hold(coming_, *datagram, now);
    }
    if (coming_.empty() || coming_.begin()->first > now) {
        return std::nullopt;
    }
    return std::move(coming_.extract(coming_.begin()).mapped());
}

} // namespace acdream::test
