// acdream-tool stand-in: writes a DAT set of retail's size.
#include "stand_in/stand_in.hpp"

#include "progress_bar.hpp"
#include "subcommands.hpp"

#include "acdream/dat/builder.hpp"

namespace acdream::tool {

int write_stand_in(const Arguments& arguments) {
    constexpr std::size_t step_count = 100;
    const std::filesystem::path folder = arguments.operands.front();
    dat::write_folder({}, folder); // Refuses at once if DAT files are in the way.
    {
        ProgressBar bar{"Generating", step_count};
        std::size_t steps = 0;
        const auto show = [&](float share, std::string_view /*task*/) {
            for (; static_cast<float>(steps) < share * step_count; ++steps) {
                bar.step();
            }
        };
        dat::write_folder(stand_in::make_files(stand_in::Extent::whole, show), folder);
    }
    fmt::print("Wrote the stand-in to {}\n  town: {}\n  maze: {}\n", folder.string(),
               format_location(stand_in::town_square()), format_location(stand_in::maze_middle()));
    return 0;
}

} // namespace acdream::tool
