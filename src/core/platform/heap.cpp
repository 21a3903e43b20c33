#include "core/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace acdream {

void trim_heap() {
#ifdef __GLIBC__ // Other heaps do this by themselves.
    malloc_trim(0);
#endif
}

} // namespace acdream
