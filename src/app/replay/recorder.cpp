#include "app/replay/recorder.hpp"

#include "net/pcap_file.hpp"
#include "protocol/message_table.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/game/chat.hpp"
#include "acdream/net/packet.hpp"

#include <algorithm>
#include <set>

namespace acdream::app {
namespace {

/// In a line of chat, the text comes after the opcode, a counter, the type and a length.
constexpr std::size_t talk_text_offset = 14;

std::string_view talk_text_in(const net::Fragment& fragment) {
    const protocol::MessageKind talk =
        protocol::message_table().find(protocol::Direction::to_server, protocol::Talk{})->kind;
    if (fragment.index != 0 || fragment.data.size() < talk_text_offset ||
        protocol::kind_of(fragment.data) != talk) {
        return {};
    }
    return {reinterpret_cast<const char*>(fragment.data.data()) + talk_text_offset,
            fragment.data.size() - talk_text_offset};
}

class RecordedTransport : public net::Transport {
public:
    RecordedTransport(std::unique_ptr<net::Transport> inner, const std::filesystem::path& file)
        : inner_{std::move(inner)}, writer_{std::in_place, file, net::PcapWriter::Mode::append} {}

    void send(net::Address to, ByteView bytes, double now) override {
        inner_->send(to, bytes, now);
        write({local_address(), to, without_passwords(bytes)}, now);
    }

    std::optional<net::Datagram> receive(double now) override {
        std::optional<net::Datagram> datagram = inner_->receive(now);
        if (datagram) {
            write({datagram->from, local_address(), datagram->bytes}, now);
        }
        return datagram;
    }

    [[nodiscard]] net::Address local_address() const override { return inner_->local_address(); }

private:
    /// There is one in the login request, and there are some in commands such as @passwd.
    Bytes without_passwords(ByteView datagram) {
        net::ParsedPacket parsed = net::parse_packet(datagram);
        if (parsed.packet.login_request) {
            parsed.packet.login_request->password.clear();
            secret_messages_.clear();
        }
        for (net::Fragment& fragment : parsed.packet.fragments) {
            std::size_t kept = 0;
            if (const std::string_view text = talk_text_in(fragment); game::is_secret_line(text)) {
                secret_messages_.insert(fragment.message_sequence);
                kept = talk_text_offset + std::min(text.find_first_of(" \t"), text.size());
            }
            if (secret_messages_.contains(fragment.message_sequence)) {
                std::ranges::fill(std::span{fragment.data}.subspan(kept), std::byte{' '});
            }
        }
        return net::serialise(parsed.packet, parsed.implied_key);
    }

    void write(const net::UdpDatagram& datagram, double now) {
        if (!unix_time_ahead_s_) {
            unix_time_ahead_s_ = static_cast<double>(unix_seconds()) - now;
        }
        try {
            if (writer_) {
                writer_->write(now + *unix_time_ahead_s_, datagram);
            }
        } catch (const std::runtime_error& error) {
            log::warn("the recording has stopped: {}", error.what());
            writer_.reset();
        }
    }

    std::unique_ptr<net::Transport> inner_;
    std::optional<net::PcapWriter> writer_;
    std::optional<double> unix_time_ahead_s_;
    std::set<std::uint32_t> secret_messages_; ///< By their sequence numbers.
};

} // namespace

void begin_recording(const std::filesystem::path& file) {
    try {
        const net::PcapWriter empty{file, net::PcapWriter::Mode::replace};
    } catch (const std::runtime_error& error) {
        throw Failure{ExitStatus::run_time_failure, error.what()};
    }
}

std::unique_ptr<net::Transport> recorded(std::unique_ptr<net::Transport> transport,
                                         const std::filesystem::path& file) {
    try {
        return std::make_unique<RecordedTransport>(std::move(transport), file);
    } catch (const std::runtime_error& error) {
        throw Failure{ExitStatus::run_time_failure, error.what()};
    }
}

} // namespace acdream::app
