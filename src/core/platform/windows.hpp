// What the sources for Windows share.
#pragma once

#include <windows.h>

#include <filesystem>
#include <string>

namespace acdream {

/// Closes a handle when it goes out of scope.
struct OpenHandle {
    HANDLE handle;

    [[nodiscard]] bool is_open() const {
        return handle != nullptr && handle != INVALID_HANDLE_VALUE;
    }

    ~OpenHandle() {
        if (is_open()) {
            ::CloseHandle(handle);
        }
    }
};

inline std::wstring widened(std::string_view utf8) {
    const int size = static_cast<int>(utf8.size());
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
    return wide;
}

inline std::string narrowed(std::wstring_view wide) {
    std::string utf8(3 * wide.size(), '\0');
    utf8.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                      utf8.data(), static_cast<int>(utf8.size()), nullptr,
                                      nullptr));
    return utf8;
}

} // namespace acdream
