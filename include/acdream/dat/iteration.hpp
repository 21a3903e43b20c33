// The list of patches that a DAT file has had. A server compares it with its own at login.
#pragma once

#include "acdream/dat/common.hpp"

namespace acdream::dat {

/// Every file has a record of this id.
inline constexpr DataId iteration_id{0xFFFF0001};

struct IterationRun {
    std::uint32_t first = 1;
    std::uint32_t count = 1;
};

struct Iterations {
    static constexpr RecordType type{"Iteration", FileKind::portal, iteration_id.value,
                                     iteration_id.value};

    std::uint32_t total = 0; ///< The file's "iteration": the sum of the runs' counts.
    std::vector<IterationRun> runs;
};

} // namespace acdream::dat
