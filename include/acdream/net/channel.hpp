// The reliable, ordered stream of messages between two ends that have exchanged seeds. It owns no
// socket: packets go in, and datagrams come out.
#pragma once

#include "acdream/net/keys.hpp"
#include "acdream/net/reassembler.hpp"

#include <set>

namespace acdream::net {

/// The server's end is as passive as ACE's, so that tests show whether a client copes with that.
enum class End { client, server };

inline constexpr std::uint32_t first_message_of_gdle = 2;

struct ChannelSetup {
    End end = End::client;
    std::uint16_t sender_id = 0;
    std::uint32_t send_seed = 0;
    std::uint32_t receive_seed = 0;
};

struct LinkCounts {
    std::uint64_t packets_sent = 0;
    std::uint64_t packets_received = 0;
    std::uint64_t packets_resent = 0;
    std::uint64_t packets_refused = 0; ///< Repeated, damaged, or numbered out of reach.
    std::uint64_t naks_sent = 0;
};

class Channel {
public:
    explicit Channel(const ChannelSetup& setup);

    /// Queues a message for the next flush. Throws EncodeError if it is empty or too long.
    void send(ByteView message, std::uint16_t queue);

    /// Queues a keyed packet with these optional headers, such as a time sync or an echo.
    void send_headers(Packet headers);

    /// Queues an unkeyed packet that holds only an ack.
    void send_plain_ack();

    /// Returns whether the packet is sound and new, so that its other headers may be believed.
    bool receive(const ParsedPacket& parsed, double now);

    /// GDLE's first message is number 2. And it takes a plain packet that repeats a lost one's
    /// number for that packet, so from now on those have the number 0.
    void adopt_habits_of_gdle();

    /// The messages that have become deliverable, each once and in the order of sending.
    PooledVector<Message> take_messages();

    /// The datagrams to send now: resends, new packets, and a request for any that are missing.
    std::vector<Bytes> flush(double now);

    /// The last packet received with no gap before it.
    [[nodiscard]] std::uint32_t acknowledged() const { return received_through_; }

    /// Why the stream cannot go on. Empty while it can.
    [[nodiscard]] const std::string& fault() const { return fault_; }

    [[nodiscard]] const LinkCounts& counts() const { return counts_; }

private:
    struct SentPacket {
        Packet packet;
        std::uint32_t key = 0;
        double sent_at = 0;
    };

    /// The server had sent all that it ever will of the messages before this one, by this packet.
    struct Checkpoint {
        std::uint32_t packet = 0;
        std::uint32_t message = 0;
    };

    bool is_new_and_sound(const ParsedPacket& parsed);
    void mark_received(std::uint32_t sequence);
    void on_fragment(const Fragment& fragment);
    void deliver_in_order();
    void skip_unsent_messages(const Packet& packet, double now);
    void on_ack(std::uint32_t sequence, double now);
    void on_nak(const std::vector<std::uint32_t>& sequences, double now);
    void on_rejected(const std::vector<std::uint32_t>& sequences, double now);

    void resend(SentPacket& sent, double now);
    void emit_numbered(Packet packet, double now);
    void emit_unnumbered(Packet packet);
    void emit_fragments(double now);
    void emit_nak(double now);
    void check_for_stall(double now);

    ChannelSetup setup_;
    LinkCounts counts_;
    std::string fault_;

    KeyStream send_keys_;
    std::uint32_t last_sent_ = 1; ///< The first numbered packet is 2.
    std::uint32_t next_sent_message_;
    std::deque<Fragment> unsent_fragments_;
    std::vector<Packet> unsent_headers_;
    bool plain_ack_due_ = false;
    bool numbers_plain_packets_ = true;
    std::map<std::uint32_t, SentPacket> unacknowledged_;
    std::vector<Bytes> outgoing_;

    KeyWindow receive_keys_;
    std::uint32_t received_through_ = 1;
    std::uint32_t newest_known_ = 1; ///< The highest that the other end is known to have used.
    std::set<std::uint32_t, std::less<>, PoolAllocator<std::uint32_t>> received_after_gap_;
    std::optional<double> last_nak_at_;
    std::uint32_t asked_through_ = 0; ///< The last packet that it named.
    std::optional<double> lost_for_good_at_;
    bool may_lack_sent_message_ = false; ///< From such a loss until no message waits.
    Reassembler reassembler_;
    std::uint32_t next_delivered_message_;
    PooledMap<std::uint32_t, Message> early_messages_;
    std::size_t early_bytes_ = 0;
    std::optional<Checkpoint> checkpoint_;
    PooledVector<Message> delivered_;
};

} // namespace acdream::net
