#include "demo/village/designs.hpp"

namespace acdream::demogen::house {
namespace {

constexpr float ceiling_m = storey_m - wall_m;
constexpr float cellar_ceiling_m = -wall_m;

/// A piece of furniture, its place on its floor, and its heading.
struct Piece {
    DataId model;
    glm::vec2 place{0};
    float heading_deg = 0;
};

void furnish(Plan& plan, float z, const std::vector<Piece>& pieces) {
    for (const Piece& piece : pieces) {
        plan.furniture.push_back(
            {piece.model, {{piece.place, z}, rotation_from_heading(piece.heading_deg)}});
    }
}

/// Where a lamp hangs under a tie beam.
float under_ties_m(const Plan& plan) {
    return plan.inner_eaves_m() - 0.24F;
}

void furnish_table(Plan& plan, const Furniture& has, glm::vec2 place) {
    furnish(plan, 0,
            {{has.table, place},
             {has.bench, place + glm::vec2{0, 0.8F}},
             {has.bench, place - glm::vec2{0, 0.8F}}});
}

} // namespace

Plan cottage(const Style& style, const Furniture& has) {
    Plan plan{.style = style,
              .half_size = {5, 4},
              .eaves_m = 3.5F,
              .roof_slope = 0.9F,
              .bays = {Bays{"wDw"}, Bays{"..."}, Bays{"w.."}, Bays{".w."}},
              .annex = Annex::chimney,
              .has_porch = true,
              .cellar_stairs = Stairs{1.25F, 0, 4.3F, -cellar_floor_m}};
    furnish(plan, 0,
            {{has.hearth, {4.7F, 0}, 270},
             {has.rug, {2.3F, 0}, 90},
             {has.table, {-3, 1.6F}},
             {has.stool, {-3.4F, 0.7F}, 10},
             {has.stool, {-2.5F, 2.5F}, 35},
             {has.bed, {3.6F, 3}, 270},
             {has.dresser, {-4.7F, -2.6F}, 90}});
    furnish(plan, under_ties_m(plan),
            {{has.lantern, {-1.67F, 1.4F}}, {has.lantern, {1.67F, -1.2F}}});
    furnish(plan, cellar_floor_m,
            {{has.keg, {4.7F, 2.9F}, 270},
             {has.keg, {4.7F, 1.5F}, 270},
             {has.keg, {4.7F, 0.1F}, 270},
             {has.barrel, {1.2F, 3.25F}},
             {has.barrel, {0.3F, 3.25F}, 40},
             {has.crate, {-5.1F, 3.2F}},
             {has.crate, {-4.15F, 3.2F}, 90},
             {has.sacks, {-2.9F, 3.05F}},
             {has.dresser, {-1.2F, 3.7F}, 180},
             {has.table, {4.2F, -2.7F}, 90}});
    furnish(plan, cellar_floor_m + 0.86F, {{has.crate, {-4.65F, 3.2F}, 20}});
    furnish(plan, cellar_ceiling_m,
            {{has.lantern, {-3.5F, 2.3F}}, {has.lantern, {3, 2.2F}}, {has.lantern, {-5, -1}}});
    return plan;
}

Plan townhouse(const Style& style, const Furniture& has) {
    Plan plan{
        .style = style,
        .half_size = {4.5F, 4},
        .eaves_m = 6.6F,
        .roof_slope = 1.15F,
        .bays = {Bays{".w.", "w.w"}, Bays{"...", "w.w"}, Bays{"w..", "w.w"}, Bays{"wDw", "www"}},
        .annex = Annex::chimney,
        .upper_stairs = Stairs{1.6F, storey_m, 3.19F, storey_m}};
    furnish(plan, 0,
            {{has.hearth, {4.2F, 0.4F}, 270},
             {has.rug, {1.4F, 0}},
             {has.table, {0, 3.2F}},
             {has.bench, {0, 2.4F}},
             {has.dresser, {2.9F, 3.7F}, 180},
             {has.barrel, {3.75F, -3.25F}},
             {has.sacks, {-3.55F, 3.05F}}});
    furnish(plan, ceiling_m, {{has.lantern, {-1.8F, 1.2F}}});
    furnish(plan, storey_m,
            {{has.bed, {0, 2.6F}, 180},
             {has.rug, {-1, 0}},
             {has.dresser, {4.2F, 0}, 270},
             {has.stool, {1.2F, 3.3F}},
             {has.crate, {-3.7F, 3.2F}}});
    furnish(plan, under_ties_m(plan), {{has.lantern, {-1.5F, 1}}});
    return plan;
}

Plan inn(const Style& style, const Furniture& has) {
    Plan plan{.style = style,
              .half_size = {8, 5},
              .eaves_m = 6.6F,
              .roof_slope = 0.95F,
              .bays = {Bays{"wwDww", "ww.ww"}, Bays{"w.w", "w.w"}, Bays{"www..", "wwwww"},
                       Bays{"...", "w.w"}},
              .annex = Annex::chimney,
              .has_porch = true,
              .cellar_stairs = Stairs{6.2F, 0, 4.3F, -cellar_floor_m},
              .upper_stairs = Stairs{-1.7F, storey_m, 4.3F, storey_m},
              .division = Plane{{1, 0, 0}, -1.6F}};
    furnish(plan, 0,
            {{has.hearth, {7.7F, 0}, 270},
             {has.rug, {5.4F, 0}, 90},
             {has.counter, {-5, 2.3F}, 90},
             {has.dresser, {-7.7F, 3.3F}, 90},
             {has.dresser, {-7.7F, 1.4F}, 90},
             {has.keg, {-7.7F, -0.6F}, 90},
             {has.stool, {-4.3F, 1}},
             {has.stool, {-4.3F, 2.2F}, 20},
             {has.stool, {-4.3F, 3.5F}, 50},
             {has.barrel, {-1.2F, -4.25F}},
             {has.stool, {6.2F, 1.5F}, 30}});
    for (const glm::vec2 place : {glm::vec2{2.9F, 3.6F}, {6.2F, 3.6F}, {2.6F, -0.3F}}) {
        furnish_table(plan, has, place);
    }
    furnish(plan, ceiling_m,
            {{has.chandelier, {-3, 1.8F}},
             {has.chandelier, {3, 1.6F}},
             {has.lantern, {-6.3F, 1.8F}},
             {has.lantern, {0, -3.4F}}});
    for (const float x : {-6.4F, -3.2F, 3.2F, 6.4F}) {
        furnish(plan, storey_m,
                {{has.bed, {x + 1.2F * (x < 0 ? 1.0F : -1.0F), 3.6F}, 180},
                 {has.stool, {x, 4.3F}, 10 * x}});
    }
    furnish(plan, storey_m,
            {{has.rug, {3, -0.5F}},
             {has.rug, {-3, 0}},
             {has.table, {4.8F, -4.2F}},
             {has.dresser, {7.7F, 0}, 270}});
    furnish(plan, under_ties_m(plan), {{has.lantern, {-4.8F, 0.5F}}, {has.lantern, {4.8F, 0.5F}}});
    for (const float x : {-6.5F, -5.1F, -3.7F, -2.3F, -0.9F}) {
        furnish(plan, cellar_floor_m,
                {{has.keg, {x, 4.7F}, 180}, {has.barrel, {x + 8, 4.25F}, 30 * x}});
    }
    furnish(plan, cellar_floor_m,
            {{has.crate, {-8.1F, -4.2F}},
             {has.crate, {-7.15F, -4.2F}},
             {has.sacks, {-5.8F, -4.05F}},
             {has.dresser, {-8.6F, 0}, 90},
             {has.table, {-4.5F, -0.5F}}});
    furnish(plan, cellar_ceiling_m, {{has.lantern, {-4.3F, 1.2F}}, {has.lantern, {2.3F, 0.5F}}});
    return plan;
}

Plan chapel(const Style& style, const Furniture& has) {
    const glm::vec3 leaning = glm::normalize(glm::vec3{1, 0, -0.12F});
    Plan plan{.style = style,
              .half_size = {8, 4.5F},
              .eaves_m = 6,
              .roof_slope = 1.15F,
              .bays = {Bays{"lllll"}, Bays{"..."}, Bays{"lllll"}, Bays{".D."}},
              .annex = Annex::bell_tower,
              .has_rose_window = true,
              .division = Plane{leaning, -4.2F}};
    for (const float x : {-4.6F, -2.8F, -1.0F, 0.8F, 2.6F}) {
        furnish(plan, 0, {{has.pew, {x, 2.9F}, 90}, {has.pew, {x, -2.9F}, 90}});
    }
    furnish(plan, 0,
            {{has.altar, {7.7F, 0}, 270},
             {has.rug, {4.6F, 0}},
             {has.rug, {1.3F, 0}},
             {has.rug, {-2, 0}}});
    furnish(plan, under_ties_m(plan), {{has.chandelier, {-4.8F, 0}}, {has.chandelier, {1.6F, 0}}});
    return plan;
}

Plan barn(const Style& style, const Furniture& has) {
    Plan plan{.style = style,
              .half_size = {7, 4.5F},
              .eaves_m = 4.2F,
              .roof_slope = 0.85F,
              .bays = {Bays{".A."}, Bays{".w."}, Bays{"w.w"}, Bays{".w."}}};
    furnish(plan, 0,
            {{has.hay, {-5.4F, -2.9F}},
             {has.hay, {-5.4F, 2.9F}, 50},
             {has.hay, {-2.9F, -2.9F}, 110},
             {has.sacks, {6, 3.5F}},
             {has.sacks, {4.7F, 3.55F}, 100},
             {has.crate, {6.2F, -3.7F}},
             {has.barrel, {5.2F, -3.75F}},
             {has.table, {1, -3.7F}}});
    furnish(plan, under_ties_m(plan), {{has.lantern, {-2.33F, 0}}, {has.lantern, {2.33F, 0}}});
    return plan;
}

} // namespace acdream::demogen::house
