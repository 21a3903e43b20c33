#include "core/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace acdream {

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
