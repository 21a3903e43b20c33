#include "demo/dungeon/fittings.hpp"

#include "demo/sounds/sounds.hpp"

#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <cmath>

namespace acdream::demogen::barrow {
namespace {

constexpr std::uint32_t firelight = 0xF08838;

DataId add_rib(Assets& assets, const Material& stone) {
    Shape rib;
    for (std::size_t i = 1; i < vault.size(); ++i) {
        const glm::vec2 from = vault[i];
        const glm::vec2 to = vault[(i + 1) % vault.size()];
        const auto inner = [](glm::vec2 point) {
            return glm::vec3{point.x * 0.91F, -0.25F, point.y * 0.96F};
        };
        const auto outer = [](glm::vec2 point) {
            return glm::vec3{point.x * 1.14F, -0.25F, point.y * 1.08F};
        };
        rib.add(prism(stone, {inner(from), inner(to), outer(to), outer(from)}, {0, 0.5F, 0}));
    }
    return assets.add_model(rib);
}

DataId add_pillar(Assets& assets, const Material& stone, const Material& trim) {
    Shape pillar = lathe(stone, {{0.48F, 0.6F}, {0.42F, hall_height_m - 1}}, 10);
    pillar.add(roughened(lathe(trim, {{0.68F, 0}, {0.68F, 0.4F}, {0.46F, 0.7F}}, 8), 0, 0));
    pillar.add(roughened(lathe(trim,
                               {{0.42F, hall_height_m - 1.1F},
                                {0.58F, hall_height_m - 0.9F},
                                {0.5F, hall_height_m - 0.75F},
                                {1.1F, hall_height_m}},
                               8),
                         0, 0));
    dat::Setup setup = assets.one_part_setup(pillar);
    setup.cylinders = {{.radius = 0.6F, .height = hall_height_m}};
    return assets.add(setup);
}

/// A chest with its sleeper carved on the lid.
DataId add_tomb(Assets& assets, const Material& stone, const Materials& materials) {
    const Shape chest = box(stone, {-0.7F, -1.3F, 0}, {0.7F, 1.3F, 0.9F});
    Shape tomb = chest;
    tomb.add(box(materials.rock, {-0.82F, -1.42F, 0}, {0.82F, 1.42F, 0.2F}));
    tomb.add(box(materials.rock, {-0.8F, -1.4F, 0.9F}, {0.8F, 1.4F, 1.08F}));
    tomb.add(ellipsoid(materials.rock, {0, -0.15F, 1.1F}, {0.32F, 0.9F, 0.2F}));
    tomb.add(ellipsoid(materials.rock, {0, 0.88F, 1.2F}, glm::vec3{0.17F}));
    tomb.add(beam(materials.brass, {0, -0.7F, 1.28F}, {0, 0.45F, 1.3F}, 0.05F));
    tomb.add(beam(materials.brass, {-0.17F, 0.2F, 1.3F}, {0.17F, 0.2F, 1.3F}, 0.04F));
    Collision collision;
    collision.add_solid(box({}, {-0.8F, -1.4F, 0}, {0.8F, 1.4F, 1.1F}));
    return assets.add_model(tomb, collision);
}

DataId add_rubble(Assets& assets, const Materials& materials) {
    Dice dice{11};
    Shape rubble;
    for (int stone = 0; stone < 9; ++stone) {
        const glm::vec3 spot = dice.direction() * glm::vec3{0.6F, 0.9F, 0};
        const float size_m = dice.roll(0.08F, 0.26F);
        rubble.add(roughened(ellipsoid(materials.rock, spot, size_m * glm::vec3{1, 1.2F, 0.8F}, 5),
                             0.15F * size_m, 1));
    }
    return assets.add_model(rubble);
}

/// A cluster of glowing things of one colour, 0xRRGGBB.
DataId add_growth(Draft& draft, std::uint32_t colour, bool is_crystal) {
    Assets& assets = draft.assets;
    const auto veined = [colour](glm::vec2 uv) {
        return glm::mix(0.55F * rgb(colour), rgb(colour) + 0.25F, clouds(uv, {4, 2}, 12));
    };
    const Material glowing = assets.add_material(paint(32, veined), 0.8F, 0.55F);
    Shape one = roughened(lathe(glowing, {{0.1F, -0.1F}, {0.17F, 0.9F}, {0, 1.25F}}, 5), 0, 0);
    if (!is_crystal) {
        one = lathe(draft.materials.linen, {{0.07F, 0}, {0.045F, 0.55F}}, 5);
        one.add(lathe(glowing, {{0, 0.55F}, {0.3F, 0.5F}, {0.22F, 0.66F}, {0, 0.74F}}, 8));
    }
    Dice dice{colour};
    Shape cluster;
    for (int i = 0; i < 8; ++i) {
        const float outness = static_cast<float>(i) / 8;
        const glm::quat turn = rotation_from_heading(137.5F * static_cast<float>(i));
        const Frame frame{turn * glm::vec3{0, 0.7F * outness, 0},
                          turn * rotation_about({1, 0, 0}, -0.6F * outness)};
        cluster.add(
            placed(scaled(one, glm::vec3{dice.roll(0.8F, 1.2F) * (1.4F - outness)}), frame));
    }
    dat::Setup setup = assets.one_part_setup(cluster);
    setup.cylinders = {{.radius = 0.5F, .height = setup.height}};
    setup.lights = {{0, {Frame{{0, 0, 1.7F}}, opaque(colour), 2.6F, 6}}};
    setup.default_script = add_script(assets, {motes(assets, colour, {0, 0, 0.5F}, 1)});
    return assets.add(setup);
}

DataId add_torch(Draft& draft) {
    constexpr glm::vec3 head{0, 0.3F, 2.55F};
    Assets& assets = draft.assets;
    const Materials& materials = draft.materials;
    Shape torch = pole(materials.timber, {0, 0.04F, 1.9F}, head, {0.03F, 0.05F});
    torch.add(box(materials.iron, {-0.08F, 0, 1.85F}, {0.08F, 0.04F, 2.35F}));
    torch.add(moved(lathe(materials.iron, {{0.04F, -0.14F}, {0.11F, 0}}, 6), head));
    torch.add(ellipsoid(materials.flame, head, glm::vec3{0.09F}, 5));
    dat::Setup setup = assets.one_part_setup(torch);
    setup.lights = {{0, {Frame{head + glm::vec3{0, 0.6F, 0}}, opaque(firelight), 5, 7}}};
    setup.default_script =
        add_script(assets, {draft.embers.fire(assets, head + 0.14F * world_up, 0.3F),
                            draft.embers.halo(assets, head + glm::vec3{0, 0.1F, 0.15F}, 1.2F)});
    return assets.add(setup);
}

DataId add_brazier(Draft& draft) {
    Assets& assets = draft.assets;
    const Materials& materials = draft.materials;
    Shape brazier = roughened(
        lathe(materials.rock, {{0.7F, 0}, {0.65F, 0.2F}, {0.3F, 0.35F}, {0.26F, 0.8F}}, 8), 0, 0);
    brazier.add(
        lathe(materials.iron, {{0.2F, 0.75F}, {0.6F, 0.9F}, {0.75F, 1.2F}, {0.62F, 1.15F}}, 10));
    brazier.add(
        roughened(ellipsoid(materials.flame, {0, 0, 1.12F}, {0.6F, 0.6F, 0.14F}), 0.03F, 2));
    dat::Setup setup = assets.one_part_setup(brazier);
    setup.cylinders = {{.radius = 0.75F, .height = 1.25F}};
    setup.lights = {{0, {Frame{{0, 0, 2.4F}}, opaque(firelight), 10, 9}}};
    setup.default_script = add_script(assets, {draft.embers.fire(assets, {0, 0, 1.55F}, 1),
                                               draft.embers.halo(assets, {0, 0, 1.7F}, 3.5F),
                                               motes(assets, 0xFF9030, {0, 0, 1.6F}, 0.4F)});
    add_crackle(assets, setup);
    return assets.add(setup);
}

DataId add_banner(Assets& assets, const Materials& materials) {
    const Outline cloth{{0.75F, 0.06F, 6},
                        {0.75F, 0.06F, 2.9F},
                        {0, 0.06F, 2.2F},
                        {-0.75F, 0.06F, 2.9F},
                        {-0.75F, 0.06F, 6}};
    Shape banner = prism({materials.carpet.surface, 1.5F}, cloth, {0, 0.02F, 0});
    banner.add(beam(materials.brass, {-0.95F, 0.08F, 6}, {0.95F, 0.08F, 6}, 0.08F));
    return assets.add_model(banner);
}

DataId add_cobweb(Assets& assets) {
    const auto threads = [](glm::vec2 uv) {
        const float spokes = 7 * std::atan2(uv.y, uv.x) / (pi / 2);
        const float sag = 1 + 0.08F * std::sin(pi * glm::fract(spokes));
        const float to_spoke = std::abs(glm::fract(spokes + 0.5F) - 0.5F) * glm::length(uv) / 4.5F;
        const float to_ring = std::abs(glm::fract(9 * glm::length(uv) * sag) - 0.5F) / 9;
        const float thread = 1 - glm::smoothstep(0.002F, 0.01F, std::min(to_spoke, to_ring));
        return glm::vec4{rgb(0xE8E8E0),
                         0.6F * thread * (1 - glm::smoothstep(0.75F, 0.98F, glm::length(uv)))};
    };
    const dat::Image image =
        stored_as(dat::PixelFormat::dxt3, paint_with_alpha({128, 128}, threads));
    const Material web = assets.add_surface(image, {dat::Surface::image | dat::Surface::alpha});
    return assets.add_model(moved(card(web, {1.7F, 1.7F}), {-0.95F, 0, 3.05F}));
}

} // namespace

std::array<Fittings, level_count> add_fittings(Draft& draft) {
    Assets& assets = draft.assets;
    const Materials& materials = draft.materials;
    const Fittings shared{.rib = add_rib(assets, materials.rock),
                          .rubble = add_rubble(assets, materials),
                          .torch = add_torch(draft),
                          .brazier = add_brazier(draft),
                          .banner = add_banner(assets, materials),
                          .cobweb = add_cobweb(assets)};
    const auto level = [&](const dat::Image& walls, std::uint32_t glow, bool has_crystals) {
        Fittings fittings = shared;
        fittings.walls = assets.add_material(walls, tile_m / 2);
        fittings.pillar = add_pillar(assets, fittings.walls, materials.rock);
        fittings.tomb = add_tomb(assets, fittings.walls, materials);
        fittings.growth = add_growth(draft, glow, has_crystals);
        return fittings;
    };
    return {level(paint_ashlar(0x8C7C68, 0xD0BC98, 0.2F), 0x50D8B8, false),
            level(paint_ashlar(0x6C7468, 0xACB098, 0.5F), 0x88E858, false),
            level(paint_ashlar(0x646C88, 0xA4A8C0, 0), 0x6890FF, true)};
}

} // namespace acdream::demogen::barrow
