#include "support/memory_cap.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace acdream::test {

MemoryCap::MemoryCap() {
    constexpr rlim_t allowance = 1 << 30;
    rlim_t mapped_pages = 0;
    std::ifstream{"/proc/self/statm"} >> mapped_pages;
    ::getrlimit(RLIMIT_AS, &before_);
    const rlim_t cap = mapped_pages * ::sysconf(_SC_PAGESIZE) + allowance;
    const rlimit capped{std::min(cap, before_.rlim_cur), before_.rlim_max};
    if (mapped_pages == 0 || ::setrlimit(RLIMIT_AS, &capped) != 0) {
        throw std::runtime_error{"cannot limit this process's memory"};
    }
}

MemoryCap::~MemoryCap() {
    ::setrlimit(RLIMIT_AS, &before_);
}

} // namespace acdream::test
