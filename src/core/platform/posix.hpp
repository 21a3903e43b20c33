// What the sources for POSIX systems share. A signal's handler may use it.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <string_view>

namespace acdream {

/// Closes a file descriptor when it goes out of scope.
struct OpenFile {
    int descriptor;

    ~OpenFile() {
        if (descriptor >= 0) {
            ::close(descriptor);
        }
    }
};

inline bool write_to_disk(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const ssize_t written = ::write(descriptor, content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return ::fsync(descriptor) == 0;
}

} // namespace acdream
