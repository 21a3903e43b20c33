#include "dat/catalogues.hpp"
#include "dat/mappers.hpp"
#include "support/catch.hpp"
#include "support/hex.hpp"

#include "acdream/dat/builder.hpp"

namespace acdream::dat {
namespace {

/// Decodes hand-written bytes, and checks that they are written back as they were.
template <class Record>
Record from_hex(DataId id, const std::string& hex) {
    const Bytes bytes = test::bytes_from_hex(hex);
    auto record = decode<Record>(id, bytes);
    CHECK(encode(id, record) == bytes);
    CHECK(find_codec(FileKind::portal, id)->type.name == Record::type.name);
    return record;
}

TEST_CASE("a mapper gives ids and names by number", "[dat]") {
    const std::string tables = "01 01 21000000 C5110006  01 01 21000000 03 415F42  00 00  00 00";
    LibraryBuilder files;
    files.add(icon_effect_tiles_id, from_hex<DidMapper>(icon_effect_tiles_id, "09000025" + tables));
    files.add(materials_id, from_hex<DualDidMapper>(materials_id, "00000027" + tables));
    const Library library{files.images()};

    const auto tiles = ids_by_number(library, icon_effect_tiles_id);
    REQUIRE(tiles.size() == 1);
    CHECK(tiles[0].key == 33);
    CHECK(tiles[0].value == DataId{0x060011C5});
    CHECK(material_names(library) == std::map<std::uint32_t, std::string>{{33, "A B"}});
}

TEST_CASE("a mapper that is missing or damaged gives nothing", "[dat]") {
    LibraryBuilder files;
    files.add_raw(FileKind::portal, materials_id, Bytes(5));
    const Library library{files.images()};
    CHECK(material_names(library).empty());
    CHECK(ids_by_number(library, icon_backgrounds_id).empty());
}

TEST_CASE("a spell component's words are unscrambled", "[dat]") {
    const auto table = from_hex<SpellComponentTable>(
        spell_component_table_id, "0F00000E 0100 2000 07000000 0200 1426 01000000 E7130006 "
                                  "02000000 00000080 0000003F 0100 A5 00 0000803E");
    const SpellComponent* herb = lookup(table.components.entries, 7);
    REQUIRE(herb != nullptr);
    CHECK(herb->name == "Ab");
    CHECK(herb->icon == DataId{0x060013E7});
    CHECK(herb->kind == 2);
    CHECK(herb->gesture_s == 0.5F);
    CHECK(herb->syllable == "Z");
    CHECK(herb->loss_factor == 0.25F);
}

TEST_CASE("chat poses lead from words to a pose, and from that to its texts", "[dat]") {
    const auto table = from_hex<ChatPoseTable>(
        chat_pose_table_id,
        "0700000E 0100 4000 0200 6869 0100 5700  0100 2000 0100 5700 0200 6D65 0300 796F75 000000");
    REQUIRE(table.poses.size() == 1);
    REQUIRE(table.texts.size() == 1);
    CHECK(table.poses[0].words == "hi");
    CHECK(table.poses[0].pose == table.texts[0].pose);
    CHECK(table.texts[0].for_self == "me");
    CHECK(table.texts[0].for_others == "you");
}

TEST_CASE("a contract has eleven texts and three positions", "[dat]") {
    const std::string frame = " 0000803F 00000000 00000000 0000803F 00000000 00000000 00000000 ";
    const auto table = from_hex<ContractTable>(
        contract_table_id, "1D00000E 0100 0800 05000000 01000000 05000000 01006100 01006200 "
                           "01006300 01006400 01006500 01006600 01006700 01006800 01006900 "
                           "01006A00 01006B00 0100B4A9" +
                               frame + "0200B4A9" + frame + "0300B4A9" + frame);
    const Contract* contract = lookup(table.contracts.entries, 5);
    REQUIRE(contract != nullptr);
    CHECK(contract->name == "a");
    CHECK(contract->receiver == "e");
    CHECK(contract->flags.stamped == "f");
    CHECK(contract->flags.repeat_time == "k");
    CHECK(contract->quest_position.cell == CellId{0xA9B40003});
    CHECK(contract->quest_position.frame.origin.x == 1);
}

} // namespace
} // namespace acdream::dat
