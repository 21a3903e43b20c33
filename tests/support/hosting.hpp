// The demo world as somebody else's server would have it: files on disk, and real ports.
#pragma once

#include "support/files.hpp"

#include "acdream/server/server.hpp"

#include <atomic>
#include <thread>

namespace acdream::test {

/// The demo world's DAT files, in a folder of their own.
class DemoFolder {
public:
    explicit DemoFolder(std::string_view name = "files");

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    TempDir parent_;
    std::filesystem::path path_;
};

/// A server for the demo world on loopback, which runs until this goes out of scope.
class BackgroundServer {
public:
    BackgroundServer();
    ~BackgroundServer();
    BackgroundServer(const BackgroundServer&) = delete;
    BackgroundServer& operator=(const BackgroundServer&) = delete;

    [[nodiscard]] const std::string& address() const { return address_; }

private:
    void serve();

    server::Server server_;
    std::string address_;
    std::atomic<bool> is_stopping_ = false;
    std::thread thread_;
};

} // namespace acdream::test
