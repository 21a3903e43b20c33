#include "mesh_pass.hpp"

#include "units.hpp"

#include <glm/matrix.hpp>

namespace acdream::render {
namespace {

constexpr std::uint8_t shell_grain = 1;
constexpr std::uint8_t room_grain = 2;

/// Small triangles have turn 0, and large ones a later turn, by the share of them that is hidden.
constexpr std::array first_shares_of_turns{0.0F, 0.05F, 0.3F, 0.7F};

/// For a triangle that lies on others of its own surface, in their plane, as strips of paving do.
constexpr std::uint8_t overlap_turn = first_shares_of_turns.size() + 1;
constexpr float overlaps_from_share = 0.5F;

// Retail's alpha tests.
constexpr float min_alpha_paletted = 100.0F / 255;
constexpr float min_alpha_otherwise = 200.0F / 255;

/// One over the mean of the factor that mesh.frag takes from the grain. Retail's is about 1.
glm::vec3 gain_for(const dat::Pixels& grain) {
    constexpr float full_level = 255;
    const std::vector<std::uint8_t>& rgba = grain.rgba;
    glm::vec3 sum{0};
    float count = 0;
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const glm::vec4 texel =
            glm::vec4{rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]} / full_level;
        sum += glm::vec3{texel} + (1 - texel.a);
        ++count;
    }
    return count / glm::max(sum, 1 / full_level);
}

bool is_among(Surfaces surfaces, const Coat& coat) {
    return surfaces == Surfaces::sky || coat.is_solid == (surfaces != Surfaces::blended);
}

std::span<const std::uint32_t> indices_of(const Drawable& drawable, const Coat& coat) {
    return std::span{drawable.instance->part->mesh->indices}.subspan(coat.batch->first_index,
                                                                     coat.batch->index_count);
}

Piece piece_of(const Drawable& drawable, const Coat& coat) {
    const scene::Instance& instance = *drawable.instance;
    const world::Material& material = *coat.material;
    const glm::mat3x4 rows = glm::transpose(placement_of(instance));
    return {.placement = {rows[0], rows[1], rows[2]},
            .opacity = material.opacity * instance.opacity,
            .luminosity = instance.luminosity.value_or(material.luminosity),
            .diffuse = instance.diffuse.value_or(material.diffuse),
            .hides = material.blending == world::Blending::additive ? 0.0F : 1.0F,
            .uv_shift = instance.uv_shift,
            .layer = static_cast<float>(coat.texture->slot.layer),
            .min_alpha = material.uses_palette ? min_alpha_paletted : min_alpha_otherwise,
            .first_vertex = drawable.mesh->first_vertex};
}

} // namespace

MeshPass::MeshPass(const Style& style) : lighting_buffer_{unit::lightings, GL_RGBA32UI} {
    restyle(style);
}

void MeshPass::restyle(const Style& style) {
    if (std::exchange(style_, style).defines() != style.defines()) {
        programs_.clear();
    }
    for (const bool wraps : {false, true}) {
        const GLint wrap = wraps ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        samplers_[wraps ? 1 : 0] = {style.picture_sampler(wrap), style.picture_sampler(wrap, true)};
    }
    make_programs();
}

void MeshPass::make_program(MeshShader shader) {
    constexpr std::array names{"LIT_AT_CORNERS", "LIT_AT_PIXELS", "SHADING"};
    const std::string defines =
        fmt::format("#define {}\n{}{}{}", names.at(static_cast<std::size_t>(shader.lit)),
                    shader.has_holes ? "#define HOLES\n" : "",
                    shader.has_grain ? "#define GRAIN\n" : "", style_.defines());
    Program& program =
        programs_.try_emplace(shader, "mesh.vert", "mesh.frag", defines).first->second;
    program.use();
    program.set("vertices", unit::vertices);
    program.set("pieces", unit::pieces);
    program.set("lightings", unit::lightings);
    program.set("grain", unit::grain);
}

/// Those that may be needed, and are not yet there. Each takes Mesa over a megabyte, so there is
/// none for holes and a grain together.
void MeshPass::make_programs() {
    unrehearsed_ = {Surfaces::solid, Surfaces::blended};
    for (const Lit lit : {Lit::at_corners, Lit::at_pixels}) {
        make_program({.lit = lit});
        make_program({.lit = lit, .has_holes = true});
        if (grains_[shell_grain] || grains_[room_grain]) {
            make_program({.lit = lit, .has_grain = true});
        }
    }
    if (style_.has_effects) {
        make_program({.lit = Lit::never});
        make_program({.lit = Lit::never, .has_holes = true});
    }
}

void MeshPass::use_region(const world::Region& region) {
    const auto grain_of = [](const world::TerrainLook& look) -> std::optional<Grain> {
        if (!look.material) {
            return std::nullopt;
        }
        const dat::Pixels& pixels = look.material->pixels;
        return Grain{make_texture(pixels), look.repeats_per_cell, gain_for(pixels)};
    };
    grains_[shell_grain] = grain_of(region.shell_grain);
    grains_[room_grain] = grain_of(region.room_grain);
    make_programs();
}

void MeshPass::add_lighting(const scene::Instance& instance) {
    const auto next = static_cast<std::uint32_t>(lightings_.size());
    if (instance.lit_by != nullptr && room_lightings_.try_emplace(instance.lit_by, next).second) {
        lightings_.push_back(lighting_of(*scene_, {{{{instance.lit_by, 1}}}}));
    }
}

std::uint32_t MeshPass::lighting_index(const scene::Instance& instance) const {
    if (instance.lit_by == nullptr) {
        return 0;
    }
    return instance.light_mix ? 1 + *instance.light_mix : room_lightings_.at(instance.lit_by);
}

void MeshPass::begin_frame(const FrameUniforms& frame, std::span<const Drawable> drawables) {
    const scene::Scene& scene = frame.scene;
    scene_ = &scene;
    room_lightings_.clear();
    lightings_.assign(1, {.sun_share = 1});
    for (const scene::LightMix& mix : scene.light_mixes) {
        lightings_.push_back(lighting_of(scene, mix));
    }
    for (const Drawable& drawable : drawables) {
        add_lighting(*drawable.instance);
    }
    lighting_buffer_.stream(std::as_bytes(std::span{lightings_}));
    for (auto& [number, program] : programs_) {
        frame.give_to(program);
    }
}

DrawState MeshPass::state_of(const scene::Instance& instance, const Coat& coat,
                             Surfaces surfaces) const {
    const world::Material& material = *coat.material;
    // Fully luminous surfaces skip lighting: it cannot brighten them, and flames overlap a lot.
    const bool is_saturated = !instance.luminosity && material.luminosity >= 1;
    const bool is_indoors = instance.lit_by != nullptr;
    Lit lit = is_indoors && !is_saturated && !coat.is_fine ? Lit::at_pixels : Lit::at_corners;
    lit = surfaces == Surfaces::shading ? Lit::never : lit;

    const std::uint8_t grain = is_indoors ? room_grain : shell_grain;
    const bool has_holes = material.blending == world::Blending::clipped;
    const bool has_grain =
        instance.is_structure && grains_[grain] && !is_saturated && !has_holes && lit != Lit::never;
    return {.shader = {lit, has_holes, has_grain},
            .grain = has_grain ? grain : std::uint8_t{0},
            .wraps = coat.batch->wraps,
            .texture = coat.texture->slot.array->texture.name()};
}

void MeshPass::add(const Drawable& drawable, const Coat& coat, Surfaces surfaces,
                   std::span<const std::uint32_t> corners, std::uint8_t turn) {
    if (corners.empty()) {
        return;
    }
    Piece piece = piece_of(drawable, coat);
    piece.lighting = surfaces == Surfaces::shading ? 0 : lighting_index(*drawable.instance);
    DrawState state = state_of(*drawable.instance, coat, surfaces);
    // A change of mipmap shows as a line only on a large, opaque surface.
    state.is_quick = style_.culls && coat.material->blending != world::Blending::opaque;
    state.turn = turn;
    const bool is_blended = surfaces == Surfaces::blended || surfaces == Surfaces::sky;
    list_.add(state, is_blended ? Order::kept : Order::any, piece, corners);
}

void MeshPass::add_shown(const Drawable& drawable, Culler& culler) {
    if (!culler.turn_to(*drawable.instance, drawable.mesh->box)) {
        return;
    }
    // What is opaque goes first, so that a tree's heart hides the leaves behind it.
    for (const auto blending : {world::Blending::opaque, world::Blending::clipped}) {
        for (const Coat& coat : drawable.coats) {
            if (coat.material->blending != blending) {
                continue;
            }
            const Culler::Sifted sifted =
                culler.sift(indices_of(drawable, coat), blending == world::Blending::opaque);
            add(drawable, coat, Surfaces::solid, sifted.corners);
            for (const Culler::LargeTriangle& triangle : sifted.large) {
                backdrops_.push_back({&drawable, &coat, triangle});
            }
        }
    }
}

/// Large triangles come last, and the most hidden last of all. Few pixels are then shaded twice.
void MeshPass::add_backdrops(const DepthMap& depths) {
    for (Backdrop& backdrop : backdrops_) {
        const float share = depths.hidden_share(backdrop.triangle.on_screen);
        const auto turn = std::ranges::count_if(first_shares_of_turns,
                                                [share](float first) { return share >= first; });
        const bool overlaps = backdrop.drawable->coats.size() == 1 &&
                              backdrop.triangle.covered_share - share > overlaps_from_share;
        backdrop.turn = overlaps ? overlap_turn : static_cast<std::uint8_t>(turn);
    }
    for (int turn = 1; turn <= overlap_turn; ++turn) {
        for (const Backdrop& each : backdrops_) {
            if (each.turn == turn) {
                add(*each.drawable, *each.coat, Surfaces::solid, each.triangle.corners, each.turn);
            }
        }
    }
    backdrops_.clear();
}

/// A driver compiles a shader when it first draws with it in some state, which can take a tenth of
/// a second. So the first frame draws an empty triangle in each of the usual states.
void MeshPass::rehearse(const Drawable& any, Surfaces surfaces) {
    constexpr std::array<std::uint32_t, 3> empty_triangle{};
    const bool is_solid = surfaces == Surfaces::solid;
    const Coat& coat = any.coats.front();
    const auto rehearse_in = [&](DrawState state) {
        const std::uint8_t grain = grains_[room_grain] ? room_grain : shell_grain;
        state.grain = state.shader.has_grain ? grain : 0;
        state.texture = coat.texture->slot.array->texture.name();
        list_.add(state, Order::kept, piece_of(any, coat), empty_triangle);
    };
    for (const auto& [shader, program] : programs_) {
        const bool has_holes = shader.has_holes;
        if (shader.lit == Lit::never || (has_holes && !is_solid)) {
            continue;
        }
        for (const bool wraps : {false, true}) {
            const bool is_quick = style_.culls && (has_holes || !is_solid);
            rehearse_in({.shader = shader, .wraps = wraps, .is_quick = is_quick});
        }
        if (style_.culls && is_solid && !has_holes) {
            rehearse_in({.shader = shader, .wraps = true, .turn = overlap_turn});
        }
    }
}

void MeshPass::use(const DrawState& state, int first_piece, Surfaces surfaces) {
    Program& program = programs_.at(state.shader);
    program.use();
    program.set("first_piece", first_piece);
    program.set("is_sky", surfaces == Surfaces::sky ? 1 : 0);
    // What overlaps is then hidden, and not shaded.
    if (state.turn == overlap_turn) {
        constexpr float set_back_px = 0.01F;
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(set_back_px, 0);
    } else if (style_.culls) {
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
    if (const std::optional<Grain>& grain = grains_[state.grain]) {
        glActiveTexture(GL_TEXTURE0 + unit::grain);
        glBindTexture(GL_TEXTURE_2D, grain->texture.name());
        glBindSampler(unit::grain, samplers_[1][state.is_quick ? 1 : 0].name());
        glActiveTexture(GL_TEXTURE0);
        program.set("grain_repeats", grain->repeats);
        program.set("grain_gain", grain->gain);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, state.texture);
    glBindSampler(unit::picture, samplers_[state.wraps ? 1 : 0][state.is_quick ? 1 : 0].name());
}

void MeshPass::submit(Surfaces surfaces, FrameCounts& counts) {
    list_.draw([&](const DrawState& state, int first_piece) { use(state, first_piece, surfaces); },
               counts);
    if (style_.culls) {
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
}

void MeshPass::draw(Chosen chosen, Surfaces surfaces, FrameCounts& counts, Culler* culler) {
    if (!chosen.empty() && !chosen.front()->coats.empty() && unrehearsed_.erase(surfaces) > 0) {
        rehearse(*chosen.front(), surfaces);
        FrameCounts uncounted;
        submit(surfaces, uncounted);
    }
    for (const Drawable* drawable : chosen) {
        for (const Coat& coat : drawable->coats) {
            if (is_among(surfaces, coat)) {
                counts.triangles += static_cast<int>(coat.batch->index_count / 3);
                if (culler == nullptr) {
                    add(*drawable, coat, surfaces, indices_of(*drawable, coat));
                }
            }
        }
        if (culler != nullptr) {
            add_shown(*drawable, *culler);
        }
    }
    if (culler != nullptr) {
        add_backdrops(culler->depths());
    }
    submit(surfaces, counts);
}

} // namespace acdream::render
