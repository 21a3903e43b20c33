// The layout of the iteration record: a total, then lone numbers and (-count, first) pairs.
#include "layout.hpp"

#include "acdream/dat/iteration.hpp"

namespace acdream::dat {

void record_fields(Reader& io, DataId /*id*/, Iterations& iterations) {
    io(iterations.total);
    std::int64_t missing = iterations.total;
    while (missing > 0) {
        const std::int64_t item = io.read<std::int32_t>();
        IterationRun& run = iterations.runs.emplace_back();
        if (item < 0) {
            run.count = static_cast<std::uint32_t>(-item);
            io(run.first);
        } else {
            run.first = static_cast<std::uint32_t>(item);
        }
        missing -= run.count;
    }
    if (missing < 0) {
        io.fail("the iterations outnumber their total");
    }
}

void record_fields(Writer& io, DataId /*id*/, const Iterations& iterations) {
    io(iterations.total);
    std::int64_t missing = iterations.total;
    for (const IterationRun& run : iterations.runs) {
        if (run.count > 1) {
            io(-static_cast<std::int32_t>(run.count));
        }
        if (run.count > 0) {
            io(run.first);
        }
        missing -= run.count;
    }
    if (missing != 0) {
        Writer::fail("the iterations do not add up to their total");
    }
}

ACDREAM_DAT_CODEC(Iterations);

} // namespace acdream::dat
