#include "demo/village/buildings.hpp"

#include "demo/fixtures.hpp"
#include "demo/village/designs.hpp"

namespace acdream::demogen {
namespace {

using house::Plan;
using house::Style;

constexpr float north = 0;
constexpr float east = 90;
constexpr float south = 180;
constexpr float west = 270;

/// Servers hold one building in each land cell, so no two origins share one.
struct Mason {
    Draft& draft;
    DataId chimney_pot;
    Green& green;

    Building build(const Plan& plan, glm::vec2 centre, float door_heading_deg, float path_m,
                   const char* door_name = "Door", ObjectId guard = {}) const {
        const house::Gap way_in = house::gaps_of(plan).front();
        const float heading_deg = door_heading_deg - heading_of(way_in.frame.rotation);
        Building building{outdoors_at(in_village(centre), heading_deg),
                          house::make_interior(draft.assets, draft.materials, plan)};
        building.interior.guard = guard;
        building.cells = draft.site(landblock_of(building.place.cell))
                             .add_building(draft.assets, house::make_shell(draft.materials, plan),
                                           building.interior, building.place.frame);
        if (way_in.kind == house::Gap::Kind::door) {
            hang_door(building, plan, way_in, door_name);
        }

        const Frame frame{in_village(centre), rotation_from_heading(heading_deg)};
        if (plan.annex == house::Annex::chimney) {
            draft.put(chimney_pot, to_parent(frame, plan.chimney_top()));
        }
        const Frame sill = combine(frame, way_in.frame);
        green.build_on(frame, plan.half_size);
        green.pave(sill.origin, to_parent(sill, local_forward * path_m),
                   2 * way_in.profile[1].x + 0.3F);
        return building;
    }

    void hang_door(const Building& building, const Plan& plan, const house::Gap& doorway,
                   const char* name) const {
        const MovingModel model = add_door(draft.assets, draft.materials, plan.style.paint,
                                           2 * house::door_half_width_m, house::door_height_m);
        const Frame facing_in{{0, -house::wall_m / 2, 0}, rotation_from_heading(180)};
        const Position position{building.cells.front(),
                                combine(building.place.frame, combine(doorway.frame, facing_in))};
        draft.inhabitants.push_back(
            {Inhabitant::Kind::door, name, model.setup, model.motion_table, position});
    }
};

void build_house_for_sale(const Mason& mason, const Plan& plan) {
    const Building house =
        mason.build(plan, house_for_sale_site, south, 10, "House Door", house_for_sale_id);
    const float wall_y = plan.inner_half_size().y - 0.12F;
    mason.draft.house_sites = {.main_room = house.indoors_at({0, 1, 0}, 180),
                               .storage = house.indoors_at({-5, 1.3F, house::cellar_floor_m}, 90),
                               .hooks = {house.indoors_at({1.4F, wall_y, 1.5F}, 180),
                                         house.indoors_at({-1.4F, wall_y, 1.5F}, 180)},
                               .door = mason.draft.inhabitants.back()};
    mason.draft.inhabitants.pop_back();
}

void set_landmarks(Landmarks& landmarks, const Building& cottage, const Plan& plan) {
    const house::Stairs& stairs = plan.cellar_stairs.value();
    const float stair_y = house::stair_width_m / 2 - plan.inner_half_size().y;
    const auto in_front = [&](float metres) {
        return outdoors_at(to_parent(cottage.place.frame, {0, plan.half_size.y + metres, 0}),
                           north);
    };
    landmarks.garden_gate = in_front(10);
    landmarks.doorstep = in_front(1.2F);
    landmarks.main_room = cottage.indoors_at({0, 1, 0}, 180);
    landmarks.stair_top = cottage.indoors_at({stairs.top_x + 1.5F, stair_y, 0}, 270);
    landmarks.stair_foot =
        cottage.indoors_at({stairs.top_x - stairs.run_m - 1.2F, stair_y, house::cellar_floor_m}, 0);
    landmarks.cellar = cottage.indoors_at({-2.5F, 0.3F, house::cellar_floor_m}, 90);
}

} // namespace

Position Building::indoors_at(glm::vec3 point, float heading_deg) const {
    return {cells[house::room_at(interior, point + world_up)],
            combine(place.frame, {point, rotation_from_heading(heading_deg)})};
}

Buildings add_buildings(Draft& draft, const Furniture& furniture, DataId chimney_pot,
                        Green& green) {
    const Materials& of = draft.materials;
    constexpr float thatch_m = 0.55F;
    const Style white_tiled{of.plaster, of.plaster, of.planks, of.roof_tiles, of.teal_planks};
    const Style white_thatched{of.plaster,     of.plaster, of.planks, of.thatch,
                               of.blue_planks, true,       thatch_m};
    const Style ochre_slated{of.ochre_plaster, of.plaster, of.planks, of.slates, of.red_planks};
    const Style ochre_tiled{of.ochre_plaster, of.plaster, of.planks, of.roof_tiles, of.blue_planks};
    const Style rose_slated{of.rose_plaster, of.plaster, of.planks, of.slates, of.teal_planks};
    const Style stone_thatched{of.masonry,    of.plaster, of.flagstones, of.thatch,
                               of.red_planks, false,      thatch_m};
    const Style dressed_stone{of.ashlar, of.ashlar, of.flagstones, of.slates, of.red_planks, false};
    const Style boarded{of.red_planks, of.planks, of.flagstones, of.thatch,
                        of.pale_wood,  true,      thatch_m};

    const Mason mason{draft, chimney_pot, green};
    const Plan marigolds = house::cottage(white_thatched, furniture);
    Buildings named{
        .cottage = mason.build(marigolds, {86, 92}, south, 14, "Cottage Door"),
        .inn = mason.build(house::inn(white_tiled, furniture), {155, 97}, south, 4, "Inn Door"),
        .chapel = mason.build(house::chapel(dressed_stone, furniture), {180, 103}, south, 7,
                              "Chapel Door"),
        .townhouse = mason.build(house::townhouse(ochre_tiled, furniture), {126, 83}, south, 4)};
    set_landmarks(draft.landmarks, named.cottage, marigolds);

    // Round the square. The first lies across the edge of the landblock.
    mason.build(house::cottage(ochre_slated, furniture), {190, 84}, west, 3);
    mason.build(house::townhouse(rose_slated, furniture), {144.5F, 83}, east, 3);
    mason.build(house::townhouse(white_tiled, furniture), {189, 60}, west, 2);
    mason.build(house::townhouse(ochre_slated, furniture), {147, 59}, east, 2);

    // Along the high street.
    mason.build(house::cottage(stone_thatched, furniture), {114, 83}, south, 4);
    mason.build(house::townhouse(white_tiled, furniture), {132, 61}, north, 4);
    mason.build(house::cottage(rose_slated, furniture), {114, 61}, north, 4);
    mason.build(house::barn(boarded, furniture), {84, 57}, north, 8);
    mason.build(house::townhouse(rose_slated, furniture), {206, 83}, south, 4);
    mason.build(house::cottage(white_thatched, furniture), {222, 84}, south, 5);
    mason.build(house::cottage(ochre_tiled, furniture), {207, 61}, north, 4);

    // The order of the inhabitants numbers their classes on ACE, so this door is placed last.
    const Building storehouse = mason.build(house::cottage(stone_thatched, furniture), {226, 132},
                                            south, 4, "Storehouse Door");
    draft.quest_sites.storehouse_table = storehouse.indoors_at({-3, 1.6F, 0.84F}, 20);
    draft.quest_sites.storehouse_door = draft.inhabitants.back();
    draft.inhabitants.pop_back();
    build_house_for_sale(mason, house::cottage(ochre_tiled, furniture));
    return named;
}

} // namespace acdream::demogen
