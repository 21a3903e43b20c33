#include "dat/strings.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hex.hpp"

#include "acdream/dat/builder.hpp"

namespace acdream::dat {
namespace {

TEST_CASE("a mapper and a string table are read from hand-written bytes", "[dat]") {
    const Bytes mapper_bytes = test::bytes_from_hex("41000022 00000000 01 01 07000000 02 6162");
    const auto mapper = decode<EnumMapper>(title_keys_id, mapper_bytes);
    REQUIRE(mapper.keys.size() == 1);
    CHECK(mapper.keys[0].key == 7);
    CHECK(mapper.keys[0].value == "ab");

    // 0x672 is the hash of "ab": 0x61 * 16 + 0x62.
    const Bytes table_bytes = test::bytes_from_hex(
        "0E000023 01000000 01 01 72060000 00000000 01000000 02 4800 E900 00000000 00");
    const auto table = decode<StringTable>(title_names_id, table_bytes);
    CHECK(encode(title_names_id, table) == table_bytes);

    LibraryBuilder files;
    files.add(title_keys_id, mapper);
    CHECK(names_by_number(Library{files.images()}, title_keys_id, title_names_id).empty());
    files.add(title_names_id, table);
    const auto names = names_by_number(Library{files.images()}, title_keys_id, title_names_id);
    CHECK(names == std::map<std::uint32_t, std::string>{{7, "H\u00E9"}});
}

TEST_CASE("the cottage's one title has a name", "[dat]") {
    NEEDS_TEST_DATA();
    const Library library = Library::open(test::test_data("holtburg-cottage"));
    const auto names = names_by_number(library, title_keys_id, title_names_id);
    REQUIRE(names.size() == 1);
    CHECK(names.begin()->second == "Adventurer");
}

TEST_CASE("a long key's hash folds its top digit back in", "[dat]") {
    CHECK(string_hash("") == 0);
    CHECK(string_hash("printf") == 0x077905A6); // The published values of the ELF hash.
    CHECK(string_hash("flapenguin.me") == 0x03987915);
}

} // namespace
} // namespace acdream::dat
