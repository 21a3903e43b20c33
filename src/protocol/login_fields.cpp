#include "login_fields.hpp"

#include <algorithm>

namespace acdream::protocol {
namespace {

struct DatFile {
    std::uint32_t type;
    std::uint32_t id;
    std::uint32_t DatIterations::* iteration;
};

/// In the order in which retail lists them.
constexpr std::array dat_files{DatFile{0, 1, &DatIterations::portal},
                               DatFile{1, 3, &DatIterations::language},
                               DatFile{1, 2, &DatIterations::cell}};

/// Reads how many iterations a file has, and passes over the list of which they are. There, a
/// negative number gives the length of a run that starts at the next number.
std::uint32_t read_iteration_set(Decoder& io) {
    std::uint32_t total = 0;
    io("iteration count", total);
    for (std::int64_t listed = 0; listed < total;) {
        std::int32_t entry = 0;
        io("iteration", entry);
        listed += entry < 0 ? -std::int64_t{entry} - 1 : 1;
    }
    return total;
}

} // namespace

void fields(Decoder& io, DatIterations& iterations) {
    const std::size_t file_count = io.count(count32, 0);
    for (std::size_t i = 0; i < file_count; ++i) {
        std::uint32_t type = 0;
        std::uint32_t id = 0;
        io("file type", type);
        io("file id", id);
        const std::uint32_t iteration = read_iteration_set(io);
        for (const DatFile& file : dat_files) {
            if (file.type == type && file.id == id) {
                iterations.*file.iteration = iteration;
            }
        }
    }
}

void fields(Encoder& io, const DatIterations& iterations) {
    const auto is_listed = [&](const DatFile& file) {
        return iterations.*file.iteration != 0;
    };
    io.count(count32, std::count_if(dat_files.begin(), dat_files.end(), is_listed));
    for (const DatFile& file : dat_files) {
        if (!is_listed(file)) {
            continue;
        }
        const std::uint32_t iteration = iterations.*file.iteration;
        io("file type", file.type);
        io("file id", file.id);
        io("iteration count", iteration);
        io("negated run length", 0U - iteration);
        io("first iteration", 1U);
    }
}

void fields(JsonWriter& io, const DatIterations& iterations) {
    io("portal", iterations.portal);
    io("cell", iterations.cell);
    io("language", iterations.language);
}

} // namespace acdream::protocol
