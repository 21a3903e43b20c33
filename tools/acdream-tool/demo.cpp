// acdream-tool demo: writes the demo world, for ACEmulator to host.
#include "stand_in/spells.hpp"
#include "subcommands.hpp"

#include "acdream/core/files.hpp"
#include "acdream/dat/builder.hpp"
#include "acdream/demogen/world_sql.hpp"

#include <cstdio>
#include <fstream>

namespace acdream::tool {

namespace {

std::vector<dat::Spell> spells_in(const std::filesystem::path& file) {
    const std::string sql = read_text_file(file);
    try {
        return stand_in::guess_spells(sql);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{fmt::format("{}: {}", file.string(), error.what())};
    }
}

} // namespace

int demo(const Arguments& arguments) {
    const std::filesystem::path folder = arguments.operands.front();
    const std::filesystem::path sql_path = folder / "world.sql";
    if (std::filesystem::exists(sql_path)) {
        throw std::runtime_error{
            fmt::format("{} is in the way: name an empty folder", sql_path.string())};
    }
    const auto report = [](float share, std::string_view task) {
        fmt::print("{:3.0f}% {}\n", 100 * share, task);
        std::fflush(stdout);
    };
    const auto spells = arguments.flags.find("--spells");
    const demogen::DemoWorld world = spells != arguments.flags.end()
                                         ? stand_in::demo_with_spells(spells_in(spells->second))
                                         : demogen::make_demo_world(report);
    dat::write_folder(world.files, folder);
    std::ofstream sql{sql_path, std::ios::binary};
    sql << demogen::world_sql(world);
    sql.close();
    if (!sql) {
        throw std::runtime_error{fmt::format("cannot write {}", sql_path.string())};
    }
    fmt::print("100% Wrote the DAT files and world.sql to {}\n", folder.string());
    return 0;
}

} // namespace acdream::tool
