#include "core/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace acdream {

void keep_heap_compact() {
#ifdef __GLIBC__
    // The loader thread makes landblocks and the main thread frees them. With a heap each, neither
    // could fill the other's gaps.
    mallopt(M_ARENA_MAX, 1);
    // Small blocks that are freed join their neighbours at once, and are not reused where they lie.
    mallopt(M_MXFAST, 0);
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
