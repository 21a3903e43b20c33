#include "app/replay/recorder.hpp"

#include "net/pcap_file.hpp"
#include "protocol/message_table.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/net/packet.hpp"
#include "acdream/protocol/messages.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace acdream::app {
namespace {

/// Where a message's text begins. A line of chat has an opcode, a counter, a type and a length
/// before it, and the server's own text has an opcode and a length.
constexpr std::size_t talk_text_offset = 14;
constexpr std::size_t system_text_offset = 6;

/// Empty unless the fragment begins a message of the same type as `example`.
std::string_view text_in(const net::Fragment& fragment, protocol::Direction direction,
                         const protocol::AnyMessage& example, std::size_t offset) {
    if (fragment.index != 0 || fragment.data.size() < offset ||
        protocol::kind_of(fragment.data) !=
            protocol::message_table().find(direction, example)->kind) {
        return {};
    }
    const std::size_t length =
        Reader{ByteView{fragment.data}.subspan(offset - 2)}.read<std::uint16_t>();
    const std::string_view rest{reinterpret_cast<const char*>(fragment.data.data()) + offset,
                                fragment.data.size() - offset};
    return rest.substr(0, length);
}

/// Where the name of a command that begins at `start` ends.
std::size_t end_of_name(std::string_view text, std::size_t start) {
    const auto is_in_name = [](unsigned char sign) {
        return std::isalpha(sign) != 0 || sign == '-';
    };
    return std::find_if_not(text.begin() + start, text.end(), is_in_name) - text.begin();
}

/// A server repeats a command that it does not know, as far as the first space. Returns whether
/// the fragment holds that.
bool blank_echoed_command(net::Fragment& fragment) {
    constexpr std::string_view preamble = protocol::unknown_command_preamble;
    const std::string_view text = text_in(fragment, protocol::Direction::to_client,
                                          protocol::SystemText{}, system_text_offset);
    if (text.starts_with(preamble)) {
        const std::span bytes = std::span{fragment.data}.subspan(system_text_offset, text.size());
        std::ranges::fill(bytes.subspan(end_of_name(text, preamble.size())), std::byte{' '});
    }
    return text.starts_with(preamble);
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
            write({datagram->from, local_address(), without_echoes(datagram->bytes)}, now);
        }
        return datagram;
    }

    [[nodiscard]] net::Address local_address() const override { return inner_->local_address(); }

private:
    /// There is one in the login request. A mistyped @passwd is just as secret, so no command keeps
    /// more than its name.
    Bytes without_passwords(ByteView datagram) {
        net::ParsedPacket parsed = net::parse_packet(datagram);
        if (parsed.packet.login_request) {
            parsed.packet.login_request->password.clear();
            secret_messages_.clear();
        }
        for (net::Fragment& fragment : parsed.packet.fragments) {
            std::size_t kept = 0;
            const std::string_view text = text_in(fragment, protocol::Direction::to_server,
                                                  protocol::Talk{}, talk_text_offset);
            if (text.starts_with('@')) {
                secret_messages_.insert(fragment.message_sequence);
                kept = talk_text_offset + end_of_name(text, 1);
            }
            if (secret_messages_.contains(fragment.message_sequence)) {
                std::ranges::fill(std::span{fragment.data}.subspan(kept), std::byte{' '});
            }
        }
        return net::serialise(parsed.packet, parsed.implied_key);
    }

    /// Any other datagram is saved exactly as it came.
    static Bytes without_echoes(ByteView datagram) {
        try {
            net::ParsedPacket parsed = net::parse_packet(datagram);
            bool has_changed = false;
            for (net::Fragment& fragment : parsed.packet.fragments) {
                has_changed |= blank_echoed_command(fragment);
            }
            if (has_changed) {
                return net::serialise(parsed.packet, parsed.implied_key);
            }
        } catch (const DecodeError& error) {
            log::info("recording a datagram that is no packet: {}", error.what());
        }
        return {datagram.begin(), datagram.end()};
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
        std::error_code absent;
        if (std::filesystem::file_size(file, absent) > 0 && !absent) {
            const net::PcapReader earlier{file};
        }
    } catch (const DecodeError&) {
        throw Failure{
            ExitStatus::bad_usage,
            fmt::format("--record will not replace {}, which is not a recording", file.string())};
    }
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
