// UDP datagrams in and out of capture files, through libpcap.
#pragma once

#include "acdream/net/transport.hpp"

#include <filesystem>

struct pcap;
struct pcap_dumper;

namespace acdream::net {

struct UdpDatagram {
    Address from;
    Address to;
    ByteView payload; ///< Empty if the capture has only a part of it.
};

struct PcapFrame {
    double time_s = 0;              ///< Since 1970.
    std::optional<UdpDatagram> udp; ///< None unless it holds UDP over IPv4.
};

/// Reads pcap and pcapng. Each function throws DecodeError, naming the file.
class PcapReader {
public:
    explicit PcapReader(const std::filesystem::path& path);
    PcapReader(ByteView file, std::string name);

    /// None at the end. Its bytes last until the next call.
    std::optional<PcapFrame> next();

    /// How many frames have been read.
    [[nodiscard]] std::size_t count() const { return count_; }

private:
    void adopt(pcap* opened, const char* problem);

    std::string name_;
    std::shared_ptr<pcap> handle_;
    std::size_t link_header_size_ = 0;
    std::size_t count_ = 0;
};

/// Writes pcap. Each function throws std::runtime_error, naming the file.
class PcapWriter {
public:
    enum class Mode { replace, append };

    PcapWriter(const std::filesystem::path& path, Mode mode);

    /// It is in the file when this returns, so that a crash loses nothing.
    void write(double time_s, const UdpDatagram& datagram);

private:
    void flush();

    std::string name_;
    std::shared_ptr<pcap_dumper> dumper_;
};

} // namespace acdream::net
