// Wine enforces no job's limits, so here these tests check only that the input is refused.
#include "support/memory_cap.hpp"

namespace acdream::test {

MemoryCap::MemoryCap() = default;
MemoryCap::~MemoryCap() = default;

} // namespace acdream::test
