#pragma once

namespace acdream {

/// Gives the system back the pages that the heap holds and does not use.
void trim_heap();

} // namespace acdream
