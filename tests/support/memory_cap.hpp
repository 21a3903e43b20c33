// A limit on memory, to show that bad input is refused before much is spent on it.
#pragma once

#include <cstdint>

namespace acdream::test {

/// While this lives the process can map only 1 GB more than it had. It counts from there because a
/// sanitizer starts with terabytes.
class MemoryCap {
public:
    MemoryCap();
    ~MemoryCap(); // NOLINT(performance-trivially-destructible): it is so only on Windows.
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

private:
    std::uint64_t limit_before_ = 0;
};

} // namespace acdream::test
