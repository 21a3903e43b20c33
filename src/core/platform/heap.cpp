#include "core/heap.hpp"

#include <bit>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/auxv.h>
#include <unistd.h>
#endif

namespace acdream {

void restart_with_compact_heap([[maybe_unused]] char** words) {
#ifdef __GLIBC__
    constexpr const char* variable = "GLIBC_TUNABLES";
    constexpr const char* tunables =
        // The loader thread makes landblocks and the main thread frees them. With a heap each,
        // neither could fill the other's gaps.
        "glibc.malloc.arena_max=1"
        // Small blocks that are freed join their neighbours at once. Reused where they lie, they
        // would keep the pages of landblocks that are long gone.
        ":glibc.malloc.mxfast=0:glibc.malloc.tcache_count=0";

    const bool is_tuned = std::getenv(variable) != nullptr;
    // A privileged program is not given the variable, and would restart for ever.
    const bool is_privileged = ::getauxval(AT_SECURE) != 0;
    // A dynamic loader that was run by name had arguments of its own, which would be lost.
    const bool is_run_by_loader = ::getauxval(AT_BASE) == 0;
    if (is_tuned || is_privileged || is_run_by_loader) {
        return;
    }
    if (::setenv(variable, tunables, 0) == 0) {
        ::execv(std::bit_cast<const char*>(::getauxval(AT_EXECFN)), words);
    }
#endif
}

void trim_heap() {
#ifdef __GLIBC__ // Other heaps do this by themselves.
    // malloc_trim spares the end of each other thread's heap. That is cut by a limit, which would
    // otherwise rise with the largest block ever freed.
    constexpr int max_unused_end_bytes = 65'536;
    mallopt(M_TRIM_THRESHOLD, max_unused_end_bytes);
    malloc_trim(0);
#endif
}

} // namespace acdream
