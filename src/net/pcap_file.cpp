#include "net/pcap_file.hpp"

#include <pcap/pcap.h>

#include <cerrno>
#include <cmath>
#include <system_error>

namespace acdream::net {
namespace {

constexpr std::uint8_t udp_protocol = 17;
constexpr std::size_t fixed_ip_header_size = 20;
constexpr std::size_t udp_header_size = 8;
constexpr double microseconds_per_s = 1e6;

/// How many bytes of each frame come before the IP header.
std::optional<std::size_t> link_header_size(int link_type) {
    switch (link_type) {
    case DLT_NULL:
    case DLT_LOOP:
        return 4;
    case DLT_EN10MB:
        return 14;
    case DLT_RAW:
    case DLT_IPV4:
        return 0;
    case DLT_LINUX_SLL:
        return 16;
    case DLT_LINUX_SLL2:
        return 20;
    default:
        return std::nullopt;
    }
}

template <class Number>
Number read_big_endian(Reader& reader) {
    Number value = 0;
    for (const std::byte byte : reader.take(sizeof(Number))) {
        value = static_cast<Number>(value << 8 | std::to_integer<Number>(byte));
    }
    return value;
}

std::optional<UdpDatagram> read_udp(ByteView frame, std::size_t link_header) {
    if (frame.size() < link_header + fixed_ip_header_size) {
        return std::nullopt;
    }
    Reader reader{frame.subspan(link_header)};
    const auto version_and_words = reader.read<std::uint8_t>();
    const std::size_t ip_header_size = std::size_t{4} * (version_and_words & 0xF);
    reader.take(8); // Service, length, fragmentation and lifetime.
    if (version_and_words >> 4 != 4 || ip_header_size < fixed_ip_header_size ||
        frame.size() < link_header + ip_header_size + udp_header_size ||
        reader.read<std::uint8_t>() != udp_protocol) {
        return std::nullopt;
    }
    reader.take(2); // Checksum.
    UdpDatagram datagram;
    datagram.from.host = read_big_endian<std::uint32_t>(reader);
    datagram.to.host = read_big_endian<std::uint32_t>(reader);
    reader.take(ip_header_size - fixed_ip_header_size);

    datagram.from.port = read_big_endian<std::uint16_t>(reader);
    datagram.to.port = read_big_endian<std::uint16_t>(reader);
    const std::size_t length = read_big_endian<std::uint16_t>(reader);
    reader.take(2); // Checksum.
    const bool is_cut = length < udp_header_size || length - udp_header_size > reader.remaining();
    datagram.payload = reader.take(is_cut ? 0 : length - udp_header_size);
    return datagram;
}

/// With the IP and UDP headers. Their checksums are left 0, as on a loopback interface.
Bytes frame_of(const UdpDatagram& datagram) {
    constexpr std::size_t version_and_words = 0x45;
    constexpr std::size_t usual_lifetime = 64;
    Bytes frame;
    const auto add = [&frame](std::size_t value, int size) {
        for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
            frame.push_back(static_cast<std::byte>(value >> shift));
        }
    };
    const std::size_t udp_size = udp_header_size + datagram.payload.size();
    add(version_and_words, 1);
    add(0, 1);
    add(fixed_ip_header_size + udp_size, 2);
    add(0, 4);
    add(usual_lifetime, 1);
    add(udp_protocol, 1);
    add(0, 2);
    add(datagram.from.host, 4);
    add(datagram.to.host, 4);
    add(datagram.from.port, 2);
    add(datagram.to.port, 2);
    add(udp_size, 2);
    add(0, 2);
    frame.insert(frame.end(), datagram.payload.begin(), datagram.payload.end());
    return frame;
}

/// To libpcap, "-" would be a standard stream.
std::string pcap_path(const std::filesystem::path& path) {
    return path == "-" ? "./-" : path.string();
}

} // namespace

PcapReader::PcapReader(const std::filesystem::path& path) : name_{path.string()} {
    std::array<char, PCAP_ERRBUF_SIZE> problem{};
    adopt(pcap_open_offline(pcap_path(path).c_str(), problem.data()), problem.data());
}

PcapReader::PcapReader(ByteView file, std::string name) : name_{std::move(name)} {
    std::array<char, PCAP_ERRBUF_SIZE> problem{};
    std::FILE* copy = std::tmpfile();
    if (copy == nullptr) {
        throw DecodeError{fmt::format("{}: no temporary file can be made to read it", name_)};
    }
    const bool is_copied = (file.empty() || std::fwrite(file.data(), file.size(), 1, copy) == 1) &&
                           std::fseek(copy, 0, SEEK_SET) == 0;
    pcap* opened = is_copied ? pcap_fopen_offline(copy, problem.data()) : nullptr;
    if (opened == nullptr) {
        std::fclose(copy);
    }
    adopt(opened, problem.data());
}

void PcapReader::adopt(pcap* opened, const char* problem) {
    if (opened == nullptr) {
        throw DecodeError{
            fmt::format("{} cannot be read as a pcap or pcapng file: {}", name_, problem)};
    }
    handle_ = {opened, pcap_close};
    const std::optional<std::size_t> size = link_header_size(pcap_datalink(opened));
    if (!size) {
        throw DecodeError{
            fmt::format("{}: link type {} is not supported", name_, pcap_datalink(opened))};
    }
    link_header_size_ = *size;
}

std::optional<PcapFrame> PcapReader::next() {
    pcap_pkthdr* header = nullptr;
    const u_char* bytes = nullptr;
    const int result = pcap_next_ex(handle_.get(), &header, &bytes);
    if (result == PCAP_ERROR_BREAK) {
        return std::nullopt;
    }
    ++count_;
    if (result != 1) {
        throw DecodeError{fmt::format("{} is cut short or damaged at frame {}: {}", name_, count_,
                                      pcap_geterr(handle_.get()))};
    }
    return PcapFrame{static_cast<double>(header->ts.tv_sec) +
                         static_cast<double>(header->ts.tv_usec) / microseconds_per_s,
                     read_udp(std::as_bytes(std::span{bytes, header->caplen}), link_header_size_)};
}

PcapWriter::PcapWriter(const std::filesystem::path& path, Mode mode) : name_{path.string()} {
    constexpr int max_frame_size = 65535;
    const std::shared_ptr<pcap> format{pcap_open_dead(DLT_RAW, max_frame_size), pcap_close};
    const auto open = mode == Mode::append ? pcap_dump_open_append : pcap_dump_open;
    pcap_dumper* opened = open(format.get(), pcap_path(path).c_str());
    if (opened == nullptr) {
        throw std::runtime_error{fmt::format("cannot record to {}", pcap_geterr(format.get()))};
    }
    dumper_ = {opened, pcap_dump_close};
    flush();
}

void PcapWriter::write(double time_s, const UdpDatagram& datagram) {
    const Bytes frame = frame_of(datagram);
    pcap_pkthdr header{};
    header.ts.tv_sec = static_cast<decltype(header.ts.tv_sec)>(time_s);
    header.ts.tv_usec =
        static_cast<decltype(header.ts.tv_usec)>(std::fmod(time_s, 1) * microseconds_per_s);
    header.caplen = header.len = static_cast<bpf_u_int32>(frame.size());
    pcap_dump(reinterpret_cast<u_char*>(dumper_.get()), &header,
              reinterpret_cast<const u_char*>(frame.data()));
    flush();
}

void PcapWriter::flush() {
    if (pcap_dump_flush(dumper_.get()) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot record to " + name_};
    }
}

} // namespace acdream::net
