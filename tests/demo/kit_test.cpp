#include "support/catch.hpp"

#include "acdream/dat/pixels.hpp"
#include "acdream/demogen/kit/cutting.hpp"
#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"
#include "acdream/demogen/kit/rig.hpp"
#include "acdream/demogen/kit/rooms.hpp"

#include <algorithm>
#include <set>

namespace acdream::demogen {
namespace {

using test::has_text;

/// Negative if the shape is inside out, and meaningless unless it is closed.
float volume_of(const Shape& shape) {
    float volume = 0;
    for (const Face& face : shape.faces) {
        const Outline points = face.outline();
        for (std::size_t i = 2; i < points.size(); ++i) {
            volume += glm::dot(points[0], glm::cross(points[i - 1], points[i])) / 6;
        }
    }
    return volume;
}

float area_of(const Shape& shape) {
    float area = 0;
    for (const Face& face : shape.faces) {
        const Outline points = face.outline();
        for (std::size_t i = 2; i < points.size(); ++i) {
            area += glm::length(glm::cross(points[i - 1] - points[0], points[i] - points[0])) / 2;
        }
    }
    return area;
}

const dat::BspNode& leaf_at(const dat::BspTree& tree, glm::vec3 point) {
    const dat::BspNode* node = &tree.nodes.at(0);
    while (node->has_children()) {
        node = &tree.nodes.at(node->plane.distance(point) >= 0 ? node->positive : node->negative);
    }
    return *node;
}

Outline square_at(float x) {
    return {{x, 1, 1}, {x, 2, 1}, {x, 2, 2}, {x, 1, 2}};
}

TEST_CASE("solids are closed and face outwards, however they are given", "[demo]") {
    CHECK(volume_of(box({}, {3, 1, 5}, {1, 4, 1})) == Approx(24));
    CHECK(volume_of(prism({}, square_at(1), {3, 0, 0})) == Approx(3));
    CHECK(volume_of(prism({}, square_at(1), {-3, 1, 0})) == Approx(3));
    CHECK(volume_of(inside_out(prism({}, square_at(1), {3, 0, 0}))) == Approx(-3));
    CHECK(volume_of(lathe({}, {{0, 1}, {1, 1}, {0, 4}}, 4)) == Approx(2));

    const Shape bar = beam({}, {1, 1, 1}, {3, -2, 7}, 0.5F);
    CHECK(volume_of(bar) == Approx(7 * 0.25));
    CHECK(glm::distance(centre_of(bar.points()), glm::vec3{2, -0.5F, 4}) < 1e-5F);
}

TEST_CASE("roughening a shape leaves no cracks in it", "[demo]") {
    const Shape rough = roughened(ellipsoid({}, {1, 2, 3}, {2, 1, 1}), 0.2F, 1);
    CHECK(volume_of(moved(rough, {10, 20, 30})) == Approx(volume_of(rough)).epsilon(1e-3));
}

TEST_CASE("a slice keeps a shape's area, and a hole takes away only its own", "[demo]") {
    const Shape cube = box({}, {0, 0, 0}, {3, 3, 3});
    CHECK(part_of(cube, {world_up, -centre_of(cube.points()).z}).faces.size() == 6);
    CHECK(area_of(sliced(cube, {local_forward, -1.3F})) == Approx(54));
    CHECK(area_of(cut_out(cube, square_at(3))) == Approx(53));
    CHECK(area_of(cut_out(sliced(cube, {local_forward, -1.3F}), square_at(3))) == Approx(53));
    CHECK(area_of(cut_out(cube, square_at(2))) == Approx(54));
}

TEST_CASE("a physics tree is solid in just the solids, which may overlap", "[demo]") {
    Collision collision;
    collision.add_solid(box({}, {0, 0, 0}, {4, 1, 1}));
    collision.add_solid(box({}, {1, -2, 0}, {2, 3, 2}));
    collision.add_solid(ellipsoid({}, {4, 2, 1}, {1.5F, 1.5F, 1.5F}, 6));
    const dat::BspTree tree = physics_bsp(collision);

    int wrong = 0;
    int inside = 0;
    for (int i = 0; i < 3000; ++i) {
        const glm::vec3 point{7 * random_at({i, 0}, 1) - 1, 7 * random_at({i, 1}, 1) - 3,
                              4 * random_at({i, 2}, 1) - 1};
        const bool is_inside = std::ranges::any_of(collision.solids, [&](const Shape& solid) {
            return std::ranges::all_of(
                solid.faces, [&](const Face& face) { return face.plane().distance(point) < 0; });
        });
        inside += is_inside ? 1 : 0;
        wrong += is_inside == (leaf_at(tree, point).solid != 0) ? 0 : 1;
    }
    CHECK(inside > 100);
    CHECK(wrong == 0);

    for (std::size_t i = 0; i < collision.skin.faces.size(); ++i) {
        const Face& face = collision.skin.faces[i];
        const glm::vec3 on_face =
            glm::mix(centre_of(face.outline()), face.corners[0].position, 0.13F);
        const dat::BspNode& leaf = leaf_at(tree, on_face - 0.001F * face.plane().normal);
        CHECK(std::ranges::count(leaf.polygons, i) == 1);
        CHECK(glm::distance(face.corners[0].position, leaf.bounds.centre) <= leaf.bounds.radius);
    }
}

TEST_CASE("a drawing tree lists each face once, and portals only in PORT nodes", "[demo]") {
    const Shape shape =
        sliced(sliced(sliced(box({}, {0, 0, 0}, {2, 2, 2}), {world_up, -1}), {local_forward, -1}),
               {{1, 0, 0}, -1});
    std::multiset<std::uint16_t> listed;
    std::map<std::uint16_t, std::uint16_t> portals;
    for (const dat::BspNode& node : drawing_bsp(shape, {{5, 1}, {20, 0}}).nodes) {
        listed.insert(node.polygons.begin(), node.polygons.end());
        for (const dat::BspPortal& portal : node.portals) {
            CHECK(node.tag == dat::BspTag::portal);
            listed.insert(portal.polygon);
            portals[portal.polygon] = portal.portal_index;
        }
    }
    CHECK(listed.size() == shape.faces.size());
    CHECK(std::ranges::adjacent_find(listed) == listed.end());
    CHECK(portals == std::map<std::uint16_t, std::uint16_t>{{5, 1}, {20, 0}});
}

TEST_CASE("rooms that cannot be AC's cells are refused", "[demo]") {
    Assets assets;
    Site site{{1, 1}};
    const Shape cube = box(assets.add_colour(0), {0, 0, 0}, {3, 3, 3});
    CHECK_THROWS_WITH(site.add_interior(assets, {{{cube}}}, {}), has_text("faces outwards"));
    const Interior stray_opening{{{inside_out(cube)}}, {{square_at(2)}}};
    CHECK_THROWS_WITH(site.add_interior(assets, stray_opening, {}), has_text("not in a wall"));
}

TEST_CASE("a second interior's cells are numbered on from the first's", "[demo]") {
    Assets assets;
    const Room room{inside_out(box(assets.add_colour(0), {0, 0, 0}, {3, 3, 3}))};
    const Interior pair{{room, {moved(room.walls, {3, 0, 0})}}, {{square_at(3), 0, 1}}};
    Site site{{1, 2}};
    site.add_interior(assets, pair, {});
    CHECK(site.add_interior(assets, pair, {{20, 0, 0}}) ==
          std::vector<CellId>{{0x01020102}, {0x01020103}});
    site.finish(assets, {});

    const dat::Library library{assets.files()};
    CHECK(library.find<dat::LandblockInfo>(DataId{0x0102FFFE})->cell_count == 4);
    CHECK(library.find<dat::EnvCell>(DataId{0x01020103})->portals.at(0).other_cell == 0x0102);
}

TEST_CASE("patterns repeat, so textures tile", "[demo]") {
    for (int i = 0; i < 50; ++i) {
        const glm::vec2 uv{random_at({i, 0}, 2), random_at({i, 1}, 2)};
        const glm::vec2 far = uv + glm::vec2{2, -1};
        CHECK(clouds(uv, {3, 5}, 1) == Approx(clouds(far, {3, 5}, 1)).margin(1e-3));
        CHECK(brick_at(uv, {5, 6}, 1).random == brick_at(far, {5, 6}, 1).random);
        CHECK(cobble_at(uv, {5, 6}, 1).random == cobble_at(far, {5, 6}, 1).random);
    }
}

TEST_CASE("turning a joint carries the parts that hang from it", "[demo]") {
    const Rig arm{{-1, {0, 0, 2}}, {0, {0, 0, -1}}};
    const dat::Pose pose = pose_of(arm, {rotation_about({1, 0, 0}, pi / 2), Frame{}.rotation});
    CHECK(glm::distance(pose.parts.at(1).origin, glm::vec3{0, 1, 2}) < 1e-5F);
}

TEST_CASE("an image keeps its look in each format that it is stored in", "[demo]") {
    using enum dat::PixelFormat;
    const dat::PixelFormat format =
        GENERATE(r8g8b8, a8r8g8b8, r5g6b5, a4r4g4b4, landscape_rgb, jpeg, dxt1, dxt3, dxt5);
    CAPTURE(static_cast<std::uint32_t>(format));
    const dat::Image image = paint_with_alpha(
        {16, 16}, [](glm::vec2 uv) { return glm::vec4{0.8F, 0.3F + 0.2F * uv.y, 0.1F, uv.x}; });
    const dat::Pixels painted = dat::decode_pixels({}, image);
    const dat::Pixels stored = dat::decode_pixels({}, stored_as(format, image));
    const bool has_alpha =
        format == a8r8g8b8 || format == a4r4g4b4 || format == dxt3 || format == dxt5;
    REQUIRE(stored.rgba.size() == painted.rgba.size());
    for (std::size_t i = 0; i < stored.rgba.size(); ++i) {
        REQUIRE(std::abs(stored.rgba[i] - (i % 4 == 3 && !has_alpha ? 255 : painted.rgba[i])) < 17);
    }
}

} // namespace
} // namespace acdream::demogen
