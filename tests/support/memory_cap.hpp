// A limit on memory, to show that bad input is refused before much is spent on it.
#pragma once

#include <sys/resource.h>

namespace acdream::test {

/// While this lives the process can map only 1 GB more than it had. It counts from there because a
/// sanitizer starts with terabytes.
class MemoryCap {
public:
    MemoryCap();
    ~MemoryCap();
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

private:
    rlimit before_{};
};

} // namespace acdream::test
