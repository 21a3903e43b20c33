// Reads DAT files that another project wrote, and compares every value with what it recorded.
#include "support/catch.hpp"
#include "support/conformance.hpp"
#include "support/files.hpp"
#include "support/hex.hpp"

#include "acdream/dat/iteration.hpp"
#include "acdream/dat/library.hpp"
#include "acdream/dat/pixels.hpp"
#include "acdream/dat/sound.hpp"

namespace acdream::dat {
namespace {

using nlohmann::json;
using test::hex;

const json& expected() {
    static const json all =
        json::parse(test::read_file(test::test_data("dat-conformance/expected.json")));
    return all;
}

DataId id_of(const json& record) {
    return {
        static_cast<std::uint32_t>(std::stoul(record.at("id").get<std::string>(), nullptr, 16))};
}

FileKind kind_named(const std::string& name) {
    return *std::ranges::find(all_file_kinds, name, file_name);
}

/// What differs, as a JSON patch; "[]" if nothing does.
std::string differences(const json& ours, const json& theirs) {
    return json::diff(ours, theirs).dump();
}

/// The largest difference between every `step`th channel of ours and the values in `their_hex`.
int largest_error(const Pixels& ours, std::size_t first, std::size_t step,
                  const std::string& their_hex) {
    REQUIRE(their_hex.size() == 2 * ours.rgba.size() / step);
    int largest = 0;
    for (std::size_t i = 0; i < their_hex.size() / 2; ++i) {
        const int theirs = std::stoi(their_hex.substr(2 * i, 2), nullptr, 16);
        largest = std::max(largest, std::abs(ours.rgba[first + i * step] - theirs));
    }
    return largest;
}

/// Checks the pixels, and returns the other things that `decoded` says, as we find them.
json check_pixels(const Library& library, DataId id, const json& decoded) {
    const Image image = library.find<Image>(id).value();
    const Palette palette = library.find<Palette>(image.palette).value_or(Palette{});
    const Pixels pixels = decode_pixels(id, image, {palette.colours});
    const bool is_alpha = decoded.contains("alpha8");
    const char* key = is_alpha ? "alpha8" : "rgba8";
    CHECK(largest_error(pixels, is_alpha ? 3 : 0, is_alpha ? 4 : 1, decoded.at(key)) <=
          decoded.at("tolerance").get<int>());

    json found{{"width", pixels.width},
               {"height", pixels.height},
               {key, decoded.at(key)},
               {"tolerance", decoded.at("tolerance")}};
    if (image.is_indexed()) {
        const Pixels clipped = decode_pixels(id, image, {palette.colours, true});
        for (std::size_t pixel = 0; pixel < clipped.rgba.size() / 4; ++pixel) {
            if (clipped.rgba[4 * pixel + 3] == 0) {
                found["transparent_when_clip_map"].push_back(pixel);
            }
        }
    }
    return found;
}

json describe(const WaveFormat& it) {
    return {{"format_tag", it.encoding},
            {"channels", it.channels},
            {"samples_per_second", it.samples_per_s},
            {"bytes_per_second", it.bytes_per_s},
            {"block_align", it.block_size},
            {"bits_per_sample", it.bits_per_sample},
            {"extra_size", it.extra_size}};
}

TEST_CASE("every conformance record decodes to its values and encodes to its bytes", "[dat]") {
    NEEDS_TEST_DATA();
    const Library library = Library::open_any(test::test_data("dat-conformance"));
    REQUIRE(expected().at("records").size() == 2171);
    for (const json& record : expected().at("records")) {
        const DataId id = id_of(record);
        const FileKind kind = kind_named(record.at("file"));
        INFO(file_name(kind) << " " << to_string(id));
        const Bytes bytes = library.archive(kind)->read(id).value();
        CHECK(bytes.size() == record.at("size").get<std::size_t>());

        const Codec* codec = find_codec(kind, id);
        REQUIRE(codec != nullptr);
        REQUIRE(std::string{codec->type.name} == record.at("type").get<std::string>());
        const Decoded decoded = decode_as(codec->type.name, id, bytes);
        CHECK(differences(decoded.fields, record.at("fields")) == "[]");
        CHECK(hex(decoded.encoded_again) == hex(bytes));
    }
}

TEST_CASE("conformance images and waves give the expected pixels and formats", "[dat]") {
    NEEDS_TEST_DATA();
    const Library library = Library::open_any(test::test_data("dat-conformance"));
    int checked = 0;
    for (const json& record : expected().at("records")) {
        if (!record.contains("decoded")) {
            continue;
        }
        const DataId id = id_of(record);
        INFO(to_string(id));
        const json& decoded = record.at("decoded");
        const json found = Wave::type.holds(id) ? describe(library.find<Wave>(id)->format)
                                                : check_pixels(library, id, decoded);
        CHECK(differences(found, decoded) == "[]");
        ++checked;
    }
    CHECK(checked == 20);
}

TEST_CASE("the conformance files' headers and directories read as written", "[dat]") {
    NEEDS_TEST_DATA();
    const Library library = Library::open_any(test::test_data("dat-conformance"));
    for (const auto& [name, file] : expected().at("files").items()) {
        const Archive& archive = *library.archive(kind_named(name));
        const ArchiveFormat& format = archive.format();
        json ours = file;
        ours.update({{"block_size", format.block_size},
                     {"data_set", format.data_set},
                     {"data_subset", format.data_subset},
                     {"engine_pack_version", format.engine_version},
                     {"game_pack_version", format.game_version},
                     {"iteration", archive.iteration()},
                     {"record_count", archive.entries().size()}});
        CHECK(differences(ours, file) == "[]");
    }
    for (const json& record : expected().at("records")) {
        if (record.contains("entry")) {
            const json& theirs = record.at("entry");
            const DirectoryEntry ours =
                library.archive(kind_named(record.at("file")))->find(id_of(record)).value();
            CHECK(ours.pack_version == theirs.at("pack_version").get<std::uint16_t>());
            CHECK(ours.iteration == theirs.at("iteration").get<std::uint32_t>());
            CHECK(ours.unix_time == theirs.at("date").get<std::uint32_t>());
            CHECK(ours.first_block == theirs.at("blocks").at(0).get<std::uint32_t>());
        }
    }
}

TEST_CASE("every conformance record is refused when cut short or padded", "[dat]") {
    NEEDS_TEST_DATA();
    const Library library = Library::open_any(test::test_data("dat-conformance"));
    for (const json& record : expected().at("records")) {
        if (record.contains("filler")) {
            continue;
        }
        const DataId id = id_of(record);
        INFO(to_string(id));
        const FileKind kind = kind_named(record.at("file"));
        const auto check = find_codec(kind, id)->check;
        Bytes bytes = library.archive(kind)->read(id).value();
        for (std::size_t missing = 1; missing <= bytes.size(); missing += 1 + missing / 4) {
            CHECK_THROWS_AS(check(id, ByteView{bytes}.first(bytes.size() - missing), ""),
                            DecodeError);
        }
        bytes.emplace_back();
        CHECK_THROWS_WITH(check(id, bytes, ""), test::has_text("1 bytes left over"));
    }
}

} // namespace
} // namespace acdream::dat
