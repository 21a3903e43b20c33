#include "acdream/net/channel.hpp"

#include "acdream/core/log.hpp"

#include <algorithm>
#include <utility>

namespace acdream::net {
namespace {

/// Where the two ends differ. The server's figures are ACE's.
struct Habits {
    std::uint32_t first_message;
    std::uint32_t receive_reach;    ///< How far past a missing packet others are still taken.
    std::uint32_t nak_threshold;    ///< How many packets must be outstanding before a NAK.
    double nak_interval_s;          ///< The least time between NAKs.
    std::size_t max_unacknowledged; ///< Kept below the other end's reach.
};

constexpr Habits client_habits{.first_message = 1,
                               .receive_reach = 4096,
                               .nak_threshold = 1,
                               .nak_interval_s = 0.3,
                               .max_unacknowledged = 240};

constexpr Habits server_habits{.first_message = 0,
                               .receive_reach = 257,
                               .nak_threshold = 3,
                               .nak_interval_s = 1,
                               .max_unacknowledged = 4000};

const Habits& habits_of(End end) {
    return end == End::client ? client_habits : server_habits;
}

End opposite(End end) {
    return end == End::client ? End::server : End::client;
}

/// ACE sends a whole patched texture at once, and most of it overflows the socket. Its plain acks
/// are then all that tells how much is missing.
constexpr std::uint32_t max_burst_packets = 65536;

/// As many as fit a packet.
constexpr std::size_t max_nak_entries = 115;

/// A packet that an ack still leaves out this long after it was sent is taken to be lost.
constexpr double overdue_after_s = 1;

/// How long to wait, after a packet is lost for good, to see whether a message went with it.
constexpr double stall_timeout_s = 10;

constexpr std::size_t max_early_messages = 65536;
constexpr std::size_t max_early_bytes = std::size_t{8} << 20;
constexpr std::size_t max_unsent_headers = 64;

/// A plain ack or a NAK takes no number of its own, but repeats the last that was used.
bool is_numbered(const Packet& packet) {
    return packet.keyed || packet.rejected.has_value();
}

} // namespace

Channel::Channel(const ChannelSetup& setup)
    : setup_{setup}, send_keys_{setup.send_seed},
      next_sent_message_{habits_of(setup.end).first_message},
      receive_keys_{setup.receive_seed, habits_of(setup.end).receive_reach},
      next_delivered_message_{habits_of(opposite(setup.end)).first_message} {}

void Channel::send(ByteView message, std::uint16_t queue) {
    std::vector<Fragment> fragments = split(next_sent_message_, queue, message);
    if (unsent_fragments_.size() + fragments.size() > max_waiting_fragments) {
        fault_ = "too many messages are waiting to be sent";
        return;
    }
    ++next_sent_message_;
    std::move(fragments.begin(), fragments.end(), std::back_inserter(unsent_fragments_));
}

void Channel::send_headers(Packet headers) {
    if (unsent_headers_.size() < max_unsent_headers) {
        headers.keyed = true;
        unsent_headers_.push_back(std::move(headers));
    }
}

void Channel::send_plain_ack() {
    plain_ack_due_ = true;
}

bool Channel::receive(const ParsedPacket& parsed, double now) {
    if (!fault_.empty() || !is_new_and_sound(parsed)) {
        ++counts_.packets_refused;
        return false;
    }
    ++counts_.packets_received;
    const Packet& packet = parsed.packet;
    newest_known_ = std::max(newest_known_, packet.sequence);
    if (is_numbered(packet)) {
        mark_received(packet.sequence);
    }
    if (packet.nak && !packet.keyed) {
        on_nak(*packet.nak, now);
    }
    if (packet.rejected) {
        on_rejected(*packet.rejected, now);
    }
    if (packet.ack) {
        on_ack(*packet.ack, now);
    }
    for (const Fragment& fragment : packet.fragments) {
        on_fragment(fragment);
    }
    if (setup_.end == End::client) {
        skip_unsent_messages(packet, now);
    }
    return true;
}

PooledVector<Message> Channel::take_messages() {
    return std::exchange(delivered_, {});
}

std::vector<Bytes> Channel::flush(double now) {
    const std::size_t window = habits_of(setup_.end).max_unacknowledged;
    for (Packet& headers : std::exchange(unsent_headers_, {})) {
        if (unacknowledged_.size() < window) {
            emit_numbered(std::move(headers), now);
        } else if (headers.ack) {
            plain_ack_due_ = true; // Else both ends could wait for each other's acks.
        }
    }
    while (!unsent_fragments_.empty() && unacknowledged_.size() < window) {
        emit_fragments(now);
    }
    if (std::exchange(plain_ack_due_, false)) {
        emit_unnumbered({.ack = received_through_});
    }
    emit_nak(now);
    check_for_stall(now);
    counts_.packets_sent += outgoing_.size();
    return std::exchange(outgoing_, {});
}

bool Channel::is_new_and_sound(const ParsedPacket& parsed) {
    const Packet& packet = parsed.packet;
    const bool may_follow_burst = setup_.end == End::client && !is_numbered(packet);
    const std::uint32_t reach =
        may_follow_burst ? max_burst_packets : habits_of(setup_.end).receive_reach;
    if (packet.sequence > received_through_ + reach) {
        return false;
    }
    if (is_numbered(packet) &&
        (packet.sequence <= received_through_ || received_after_gap_.contains(packet.sequence))) {
        return false;
    }
    if (packet.keyed) {
        return receive_keys_.take(parsed.implied_key);
    }
    return parsed.implied_key == 0 && packet.fragments.empty();
}

void Channel::mark_received(std::uint32_t sequence) {
    received_after_gap_.insert(sequence);
    while (received_after_gap_.erase(received_through_ + 1) != 0) {
        ++received_through_;
    }
}

// Even with no loss ACE lets messages overtake each other, so they are ordered by their own
// numbers.
void Channel::on_fragment(const Fragment& fragment) {
    if (fragment.message_sequence < next_delivered_message_ ||
        early_messages_.contains(fragment.message_sequence)) {
        return;
    }
    try {
        if (std::optional<Message> message = reassembler_.add(fragment)) {
            early_bytes_ += message->bytes.size();
            early_messages_.emplace(fragment.message_sequence, std::move(*message));
        }
    } catch (const DecodeError& error) {
        fault_ = error.what();
    }
    deliver_in_order();
}

void Channel::adopt_habits_of_gdle() {
    numbers_plain_packets_ = false;
    next_delivered_message_ = std::max(next_delivered_message_, first_message_of_gdle);
    deliver_in_order();
}

void Channel::deliver_in_order() {
    while (auto next = early_messages_.extract(next_delivered_message_)) {
        early_bytes_ -= next.mapped().bytes.size();
        delivered_.push_back(std::move(next.mapped()));
        ++next_delivered_message_;
        lost_for_good_at_.reset();
        may_lack_sent_message_ &= !early_messages_.empty();
    }
    if (early_messages_.size() > max_early_messages || early_bytes_ > max_early_bytes) {
        fault_ = "too many messages are waiting for an earlier one";
    }
}

// ACE numbers a batch of messages before it packs them, and drops the rest if packing throws. Its
// plain acks go out between batches, so what is missing once all packets up to one have come was
// never sent.
void Channel::skip_unsent_messages(const Packet& packet, double now) {
    const bool is_latest_ack =
        packet.ack && !is_numbered(packet) && packet.sequence == newest_known_;
    if (is_latest_ack && !checkpoint_ && !early_messages_.empty()) {
        checkpoint_ = {.packet = packet.sequence, .message = early_messages_.rbegin()->first};
    }
    if (!checkpoint_ || received_through_ < checkpoint_->packet) {
        return;
    }
    if (may_lack_sent_message_ && next_delivered_message_ <= checkpoint_->message) {
        lost_for_good_at_ = lost_for_good_at_.value_or(now);
    }
    while (!may_lack_sent_message_ && next_delivered_message_ <= checkpoint_->message) {
        const std::uint32_t next = early_messages_.begin()->first;
        log::warn("the server left out {} messages", next - next_delivered_message_);
        next_delivered_message_ = next;
        deliver_in_order();
    }
    checkpoint_.reset();
}

void Channel::on_ack(std::uint32_t sequence, double now) {
    unacknowledged_.erase(unacknowledged_.begin(), unacknowledged_.upper_bound(sequence));

    // ACE asks for a packet only once two more have come, which takes an idle client 4 s.
    if (setup_.end == End::client && !unacknowledged_.empty()) {
        SentPacket& oldest = unacknowledged_.begin()->second;
        if (now - oldest.sent_at > overdue_after_s) {
            resend(oldest, now);
        }
    }
}

void Channel::on_nak(const std::vector<std::uint32_t>& sequences, double now) {
    std::vector<std::uint32_t> forgotten;
    for (const std::uint32_t sequence : sequences) {
        if (const auto sent = unacknowledged_.find(sequence); sent != unacknowledged_.end()) {
            resend(sent->second, now);
        } else if (forgotten.size() < max_nak_entries) {
            forgotten.push_back(sequence);
        }
    }
    if (setup_.end == End::server && !forgotten.empty() &&
        unsent_headers_.size() < max_unsent_headers) {
        unsent_headers_.push_back({.rejected = std::move(forgotten)});
    }
}

// Usually these are packets that have come meanwhile, named in a NAK that an ack overtook.
void Channel::on_rejected(const std::vector<std::uint32_t>& sequences, double now) {
    for (const std::uint32_t sequence : sequences) {
        if (sequence > received_through_ && sequence <= newest_known_ &&
            !received_after_gap_.contains(sequence)) {
            mark_received(sequence);
            lost_for_good_at_ = now;
            may_lack_sent_message_ = true;
        }
    }
}

void Channel::resend(SentPacket& sent, double now) {
    sent.packet.resent = true;
    sent.sent_at = now;
    outgoing_.push_back(serialise(sent.packet, sent.key));
    ++counts_.packets_resent;
}

void Channel::emit_numbered(Packet packet, double now) {
    packet.sequence = ++last_sent_;
    packet.sender_id = setup_.sender_id;
    const std::uint32_t key = packet.keyed ? send_keys_.next() : 0;
    outgoing_.push_back(serialise(packet, key));
    unacknowledged_.emplace(last_sent_, SentPacket{std::move(packet), key, now});
}

void Channel::emit_unnumbered(Packet packet) {
    packet.sequence = numbers_plain_packets_ ? last_sent_ : 0;
    packet.sender_id = setup_.sender_id;
    outgoing_.push_back(serialise(packet));
}

void Channel::emit_fragments(double now) {
    Packet packet{.keyed = true};
    std::size_t size = packet_header_size;
    while (!unsent_fragments_.empty()) {
        size += fragment_header_size + unsent_fragments_.front().data.size();
        if (size > max_sent_packet_size) {
            break;
        }
        packet.fragments.push_back(std::move(unsent_fragments_.front()));
        unsent_fragments_.pop_front();
    }
    emit_numbered(std::move(packet), now);
}

void Channel::emit_nak(double now) {
    const Habits& habits = habits_of(setup_.end);
    const bool is_answered = setup_.end == End::client && received_through_ >= asked_through_;
    if (newest_known_ < received_through_ + habits.nak_threshold ||
        (!is_answered && last_nak_at_ && now - *last_nak_at_ < habits.nak_interval_s)) {
        return;
    }
    std::vector<std::uint32_t> missing;
    for (std::uint32_t sequence = received_through_ + 1;
         sequence <= newest_known_ && missing.size() < max_nak_entries; ++sequence) {
        if (!received_after_gap_.contains(sequence)) {
            missing.push_back(sequence);
        }
    }
    asked_through_ = missing.back();
    emit_unnumbered({.nak = std::move(missing)});
    last_nak_at_ = now;
    ++counts_.naks_sent;
}

void Channel::check_for_stall(double now) {
    if (lost_for_good_at_ && !early_messages_.empty() &&
        now - *lost_for_good_at_ > stall_timeout_s) {
        fault_ = "a message was lost and cannot be sent again";
    }
}

} // namespace acdream::net
