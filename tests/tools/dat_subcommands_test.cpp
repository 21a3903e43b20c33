#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/worlds.hpp"

#include "acdream/dat/builder.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/dat/surface.hpp"

#include <algorithm>

namespace acdream {
namespace {

using test::has_text;

test::ProgramResult run_tool(const test::TempDir& folder, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--dat-dir", folder.path().string()});
    return test::run_program("acdream-tool", arguments);
}

/// A portal and a cell file, with no language file.
void write_files(const test::TempDir& folder, dat::LibraryBuilder builder = {}) {
    builder.add(DataId{0x04000001}, dat::Palette{{dat::Colour{'b', 'g', 'r', 'a'}}});
    builder.add(DataId{0x04000002}, dat::Palette{});
    builder.add(dat::landblock_id({1, 2}), dat::Landblock{});
    dat::FileImages images = builder.images();
    images.erase(dat::FileKind::language);
    dat::write_folder(images, folder.path());
}

TEST_CASE("cat writes a record's bytes from whichever file holds it", "[tools]") {
    const test::TempDir folder;
    write_files(folder);
    CHECK(run_tool(folder, {"cat", "0x04000001"}).output ==
          std::string{"\1\0\0\4\1\0\0\0bgra", 12});
    CHECK(run_tool(folder, {"cat", "0102ffff"}).output.size() == 252);

    const test::ProgramResult absent = run_tool(folder, {"cat", "0x04000003"});
    CHECK(absent.exit_status == 1);
    CHECK_THAT(absent.errors, has_text("no record 0x04000003"));
    CHECK(run_tool(folder, {"cat", "palette"}).exit_status == 2);
}

TEST_CASE("verify counts the records of each type", "[tools]") {
    const test::TempDir folder;
    write_files(folder);
    const test::ProgramResult result = run_tool(folder, {"verify"});
    CHECK(result.exit_status == 0);
    CHECK(result.output == "Iteration 2\nLandBlock 1\nPalette 2\n");
}

TEST_CASE("verify names each bad record, goes on, and fails", "[tools]") {
    const test::TempDir folder;
    dat::LibraryBuilder builder;
    builder.add_raw(dat::FileKind::portal, DataId{0x01000007}, Bytes(3));
    write_files(folder, builder);
    const test::ProgramResult result = run_tool(folder, {"verify"});
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.output, has_text("client_portal.dat 0x01000007") && has_text("Palette 2"));
}

TEST_CASE("verify builds the world, and its report names what is missing but no folder",
          "[tools]") {
    test::Yard yard;
    yard.add_box({0, 0, 0}, {1, 1, 1});
    yard.site.add_static({0x02000777}, {});
    yard.load();
    const test::TempDir folder;
    dat::write_folder(yard.files.files(), folder.path());
    const test::ProgramResult result = run_tool(folder, {"verify"});
    CHECK(result.exit_status == 1);
    const std::string report = result.output.substr(result.output.find("Report of"));
    CHECK_THAT(report, has_text("Built: 2 landblocks, 1 models") && has_text("Problems: 1") &&
                           has_text("0x02000777") && !has_text(folder.path().string()));
}

TEST_CASE("missing or truncated DAT files end the tool with one line and status 3", "[tools]") {
    const test::TempDir folder;
    if (GENERATE(false, true)) {
        write_files(folder);
        std::filesystem::resize_file(folder.path() / "client_portal.dat", 1500);
    }
    const test::ProgramResult result = run_tool(folder, {"verify"});
    CHECK(result.exit_status == 3);
    CHECK_THAT(result.errors, has_text("client_portal.dat") && has_text(folder.path().string()));
    CHECK(std::ranges::count(result.errors, '\n') == 1);
}

} // namespace
} // namespace acdream
