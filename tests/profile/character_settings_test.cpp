// The file that holds one character's layout, chat, locks and maps.
#include "profile/character_settings.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace acdream::test {
namespace {

TEST_CASE("all of a character's settings come back from its file", "[profile]") {
    const TempDir folder;
    profile::CharacterStore store{folder.path() / "on-home/as-ann.toml"};
    store.settings = {.layout = {{{"chat", {{0, 1}, {0.5F, -2}, {30, 12}}}}, {"radar"}, true},
                      .chat = {true, true, {{"Tells", 5}}},
                      .shows_body = false,
                      .locked_items = {ObjectId{0x80000001}}};
    store.settings.note_seen(CellId{0xFDFD0103});
    store.save();

    profile::CharacterStore again{folder.path() / "on-home/as-ann.toml"};
    CHECK(again.take_notices().empty());
    CHECK(again.settings == store.settings);
    CHECK(again.settings.has_seen(CellId{0xFDFD0103}));
    CHECK_FALSE(again.settings.has_seen(CellId{0xFDFD0102}));
}

TEST_CASE("a mistake in a character's file is named, and costs only its own line", "[profile]") {
    const TempDir folder;
    write_file(folder.path() / "ann.toml",
               "\xEF\xBB\xBF[chat]\r\ntimestamps = 3\r\n[inventory]\r\nlocked = [7]\r\n");
    profile::CharacterStore store{folder.path() / "ann.toml"};
    CHECK_THAT(store.take_notices().at(0), has_text("ann.toml line 2: chat.timestamps"));
    CHECK(store.settings.locked_items == std::set{ObjectId{7}});
}

TEST_CASE("a character's file from a later version is used, and never written", "[profile]") {
    const TempDir folder;
    const std::string text = "version = 2\n[layout]\nlocked = true\n";
    write_file(folder.path() / "ann.toml", text);
    profile::CharacterStore store{folder.path() / "ann.toml"};
    CHECK(store.settings.layout.is_locked);
    store.settings.shows_body = false;
    store.save();
    CHECK(read_file(folder.path() / "ann.toml") == text);
}

TEST_CASE("no name of a world or a character leads out of its folder", "[profile]") {
    const std::filesystem::path path = profile::character_path("../..", "/etc\\x:");
    CHECK(std::distance(path.begin(), path.end()) == 2);
    CHECK(path == path.lexically_normal());
    CHECK(profile::character_path("A", "b c") != profile::character_path("A", "b_c"));
}

} // namespace
} // namespace acdream::test
