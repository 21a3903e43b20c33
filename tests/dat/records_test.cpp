// The layouts that the conformance files leave open, from bytes written by hand, and bad records.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/memory_cap.hpp"

#include "acdream/dat/character.hpp"
#include "acdream/dat/effect.hpp"
#include "acdream/dat/iteration.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/dat/library.hpp"
#include "acdream/dat/pixels.hpp"
#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

namespace acdream::dat {
namespace {

using test::has_text;
using U8 = std::uint8_t;
using U16 = std::uint16_t;

constexpr DataId model_id{0x01000001};
constexpr DataId image_id{0x06000001};
constexpr DataId script_id{0x33000001};

Bytes bytes_of(const auto&... values) {
    Writer writer;
    writer(values...);
    return std::move(writer).finish();
}

/// Also checks that the record goes back to the same bytes.
template <class Record>
Record round_trip(DataId id, const Bytes& bytes) {
    Record record = decode<Record>(id, bytes);
    CHECK((encode(id, record) == bytes));
    return record;
}

Hook hook_of(const auto&... words) {
    const Bytes bytes = bytes_of(script_id, 1, 0.0, words...);
    return round_trip<PhysicsScript>(script_id, bytes).hooks.at(0).hook;
}

/// A model with one vertex and two polygons that use `vertex`, up to where its drawing tree starts.
Writer model_up_to_tree(U16 vertex = 0) {
    Writer writer;
    writer(model_id, 2, U8{0}, 1, 1, U16{0}, U16{0}, glm::vec3{0}, world_up, glm::vec3{0}, U8{2});
    for (const U16 number : {U16{0}, U16{1}}) {
        writer(number, U8{3}, Polygon::no_front_uvs, Sides::front, U16{0}, U16{0}, vertex, vertex,
               vertex);
    }
    return writer;
}

TEST_CASE("hooks 0 and 26 have no payload and a particle's", "[dat]") {
    CHECK(std::holds_alternative<std::monostate>(hook_of(0, 0).payload));
    const Hook blocking = hook_of(26, 0, 0x32000007, 3, Frame{}, 9);
    CHECK(std::get<CreateParticlesHook>(blocking.payload).emitter == DataId{0x32000007});
    CHECK(std::get<CreateParticlesHook>(blocking.payload).handle == 9);
    CHECK_THROWS_WITH(hook_of(27, 0), has_text("hook type 27 is unknown"));
}

TEST_CASE("a hook that replaces a part has a one-byte index, a packed id and padding", "[dat]") {
    const auto near = std::get<ReplacePartHook>(hook_of(5, 0, U8{4}, U16{0x0BB4}, U8{0}).payload);
    CHECK(near.part == 4);
    CHECK(near.model == DataId{0x01000BB4});
    const Hook far = hook_of(5, 0, U8{4}, U16{0x8001}, U16{0x2345}, std::array<U8, 3>{});
    CHECK(std::get<ReplacePartHook>(far.payload).model == DataId{0x01012345});
}

TEST_CASE("a count of four bytes has its high half first and its low half little-endian", "[dat]") {
    constexpr std::size_t count = 0x014203;
    Writer writer;
    writer(model_id, 0, U8{0xC0}, U8{0x01}, U8{0x03}, U8{0x42});
    writer.items(std::vector<std::uint32_t>(count), count);
    writer(1, 0, glm::vec3{0});
    CHECK(round_trip<GfxObj>(model_id, writer.bytes()).surfaces.size() == count);
}

TEST_CASE("a PORT node names the polygon before the portal", "[dat]") {
    Writer writer = model_up_to_tree();
    writer(BspTag::portal, Plane{}, BspTag::leaf, 0, BspTag::leaf, 1, Sphere{}, 0, 1, U16{1},
           U16{7});
    const BspTree tree = round_trip<GfxObj>(model_id, writer.bytes()).mesh.drawing_bsp;
    CHECK(tree.nodes.at(0).portals.at(0).polygon == 1);
    CHECK(tree.nodes.at(0).portals.at(0).portal_index == 7);
}

TEST_CASE("a tree far deeper than the call stack is read and written", "[dat]") {
    constexpr std::size_t depth = 200'000;
    Writer writer = model_up_to_tree();
    for (std::size_t i = 0; i < depth; ++i) {
        writer(BspTag::positive, Plane{});
    }
    writer(BspTag::leaf, 0);
    for (std::size_t i = 0; i < depth; ++i) {
        writer(Sphere{}, 0);
    }
    CHECK(round_trip<GfxObj>(model_id, writer.bytes()).mesh.drawing_bsp.nodes.size() == depth + 1);
}

TEST_CASE("a mesh that names a vertex or a polygon that it lacks is refused", "[dat]") {
    Writer bad_vertex = model_up_to_tree(1);
    bad_vertex(BspTag::leaf, 0);
    CHECK_THROWS_WITH(decode<GfxObj>(model_id, bad_vertex.bytes()), has_text("vertex 1 is named"));

    Writer bad_polygon = model_up_to_tree();
    bad_polygon(BspTag::polygons_only, Plane{}, Sphere{}, 1, U16{2});
    CHECK_THROWS_WITH(decode<GfxObj>(model_id, bad_polygon.bytes()),
                      has_text("polygon 2 is named"));
}

TEST_CASE("iterations mix runs and lone numbers, and must add up", "[dat]") {
    const auto iterations = round_trip<Iterations>(iteration_id, bytes_of(6, -5, 1, 9));
    REQUIRE(iterations.runs.size() == 2);
    CHECK(iterations.runs[0].count == 5);
    CHECK(iterations.runs[1].first == 9);
    CHECK_THROWS_AS(decode<Iterations>(iteration_id, bytes_of(4, -5, 1)), DecodeError);
    CHECK_THROWS_AS(decode<Iterations>(iteration_id, bytes_of(0x7FFFFFFF, 1)), DecodeError);
}

TEST_CASE("a record under another's id, or with an absurd count, is refused", "[dat][limits]") {
    const test::MemoryCap cap;
    CHECK_THROWS_WITH(decode<Palette>(DataId{0x04000001}, bytes_of(0x04000002, 0)),
                      has_text("own id is 0x4000002"));
    CHECK_THROWS_WITH(decode<Animation>(DataId{0x03000001}, bytes_of(0x03000001, 0, 0, -1)),
                      has_text("cannot fit"));
}

TEST_CASE("a record that contradicts itself or its format is not written", "[dat]") {
    const DataId setup_id{0x02000001};
    CHECK_THROWS_WITH(encode(setup_id, Setup{.parts = {model_id}, .parents = {-1}}),
                      has_text("Setup 0x02000001"));
    CHECK_THROWS_AS(encode(model_id, Setup{}), EncodeError);
    CHECK_THROWS_AS(encode(script_id, PhysicsScript{{{0, {HookType::ethereal}}}}), EncodeError);

    GfxObj looping;
    looping.mesh.drawing_bsp.nodes = {{.tag = BspTag::positive, .positive = 0}};
    CHECK_THROWS_AS(encode(model_id, looping), EncodeError);

    const EnvCell crowded{.environment = {0x0D000001}, .portals = std::vector<CellPortal>(256)};
    CHECK_THROWS_WITH(encode(DataId{0x01010100}, crowded), has_text("256 does not fit in 8 bits"));
}

TEST_CASE("four-bit channels spread evenly over eight bits", "[dat]") {
    const Image image{
        .width = 1, .height = 1, .format = PixelFormat::a4r4g4b4, .data = bytes_of(U16{0x8C41})};
    CHECK(decode_pixels(image_id, image).rgba == std::vector<U8>{0xCC, 0x44, 0x11, 0x88});
}

TEST_CASE("a DXT image smaller than its block takes the block's corner", "[dat]") {
    // Red and blue, then a row of two-bit picks in each byte.
    const Bytes block = bytes_of(U16{0xF800}, U16{0x001F}, U8{0b00}, U8{0b01}, U8{0xFF}, U8{0xFF});
    const Image image{.width = 1, .height = 2, .format = PixelFormat::dxt1, .data = block};
    CHECK(decode_pixels(image_id, image).rgba == std::vector<U8>{255, 0, 0, 255, 0, 0, 255, 255});
}

TEST_CASE("an image that cannot be decoded says which and why", "[dat]") {
    const auto [side, format, problem] = GENERATE(table<std::uint32_t, PixelFormat, std::string>({
        {0, PixelFormat::a8, "0x0"},
        {0x10000, PixelFormat::dxt1, "65536x65536"},
        {4096, PixelFormat::a8r8g8b8, "cannot fit"},
        {4, PixelFormat::dxt5, "cannot fit"},
        {1, PixelFormat::index8, "colour 5 is not in a palette of 0"},
        {1, PixelFormat{999}, "format 999"},
        {0, PixelFormat::jpeg, "bad JPEG"},
    }));
    const Image image{.width = side, .height = side, .format = format, .data = bytes_of(5, 5)};
    CHECK_THROWS_WITH(decode_pixels(image_id, image), has_text("0x06000001") && has_text(problem));
}

TEST_CASE("a JPEG that is cut short is an error, not a grey picture", "[dat]") {
    const DataId id{0x0600000D};
    const Image gradient = demogen::paint(32, [](glm::vec2 uv) { return demogen::Rgb{uv, 0}; });
    Image image = demogen::stored_as(PixelFormat::jpeg, gradient);
    REQUIRE_NOTHROW(decode_pixels(id, image));
    image.data.resize(image.data.size() - 20);
    CHECK_THROWS_WITH(decode_pixels(id, image), has_text("bad JPEG"));
}

TEST_CASE("every record of the cottage whose type we know decodes", "[dat]") {
    NEEDS_TEST_DATA();
    const Library library = Library::open(test::test_data("holtburg-cottage"));
    int decoded = 0;
    for (const FileKind kind : {FileKind::portal, FileKind::cell, FileKind::language}) {
        const Archive& archive = *library.archive(kind);
        for (const DirectoryEntry& entry : archive.entries()) {
            if (const Codec* codec = find_codec(kind, entry.id)) {
                CHECK_NOTHROW(codec->check(entry.id, archive.read(entry), archive.name()));
                ++decoded;
            }
        }
    }
    CHECK(decoded == 336);
}

TEST_CASE("the cottage's character tables hold what its facts say", "[dat]") {
    NEEDS_TEST_DATA();
    const Archive portal{test::test_data("holtburg-cottage/client_portal.dat")};
    const auto creation =
        round_trip<CharacterCreation>(character_creation_id, *portal.read(character_creation_id));
    const Position& start = creation.start_areas.at(0).positions.at(0);
    CHECK(start.cell == CellId{0xA9B40031});
    CHECK(start.frame.origin.x == Approx(155.429));

    const Heritage& heritage = *lookup(creation.heritages, 1);
    CHECK(heritage.attribute_credits == 330);
    CHECK(heritage.skill_credits == 52);
    const Gender& gender = *lookup(heritage.genders, 2);
    CHECK(gender.setup == DataId{0x02000001});
    CHECK(gender.motion_table == DataId{0x09000001});
    CHECK(gender.base_palette == DataId{0x0400007E});
    CHECK(gender.script_table == DataId{0x34000004});
    CHECK(gender.headgear.at(0).name == "Cap");
    CHECK(gender.footwear.at(0).weenie == 115);
    CHECK(gender.clothing_colours == std::vector<std::uint32_t>{1, 2, 3, 4});

    const auto table = round_trip<SkillTable>(skill_table_id, *portal.read(skill_table_id));
    CHECK(table.skills.entries.size() == 38);
    CHECK(lookup(table.skills.entries, 24)->name == "Run");
}

} // namespace
} // namespace acdream::dat
