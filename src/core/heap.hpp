#pragma once

namespace acdream {

/// Has the heap leave fewer gaps, at some cost in speed. Call it before any thread is started.
void keep_heap_compact();

/// Gives the system back the pages that the heap holds and does not use.
void trim_heap();

} // namespace acdream
