#include "support/memory_cap.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace acdream::test {

MemoryCap::MemoryCap() {
    constexpr rlim_t allowance = 1 << 30;
    rlim_t mapped_pages = 0;
    std::ifstream{"/proc/self/statm"} >> mapped_pages;
    rlimit before{};
    ::getrlimit(RLIMIT_AS, &before);
    limit_before_ = before.rlim_cur;
    const rlim_t cap = mapped_pages * ::sysconf(_SC_PAGESIZE) + allowance;
    const rlimit capped{std::min(cap, before.rlim_cur), before.rlim_max};
    if (mapped_pages == 0 || ::setrlimit(RLIMIT_AS, &capped) != 0) {
        throw std::runtime_error{"cannot limit this process's memory"};
    }
}

MemoryCap::~MemoryCap() {
    rlimit limit{};
    ::getrlimit(RLIMIT_AS, &limit);
    limit.rlim_cur = limit_before_;
    ::setrlimit(RLIMIT_AS, &limit);
}

} // namespace acdream::test
