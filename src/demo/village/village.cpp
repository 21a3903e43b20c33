#include "demo/village/village.hpp"

#include "demo/village/buildings.hpp"
#include "demo/village/props.hpp"

namespace acdream::demogen {
namespace {

/// Something on the green, its heading, and the radius of the shade under it.
struct Standing {
    DataId model;
    glm::vec2 point{0};
    float heading_deg = 0;
    float shade_m = 0;
};

void put_all(Draft& draft, Green& green, const std::vector<Standing>& things) {
    for (const Standing& thing : things) {
        draft.put(thing.model, in_village(thing.point), thing.heading_deg);
        if (thing.shade_m > 0) {
            green.shade(thing.point, thing.shade_m);
        }
    }
}

void lay_streets(Green& green) {
    green.pave({village_south_west.x, crossroads.y}, {village_north_east.x, crossroads.y}, 6.6F);
    green.pave({crossroads.x, village_south_west.y}, dungeon_gate, 6.6F);
    green.pave({crossroads.x, 55}, {crossroads.x, 89}, 32);
}

void furnish_square(Draft& draft, Green& green, const Props& props, const Furniture& furniture) {
    put_all(draft, green,
            {{props.well, {173.6F, 79.6F}, 20, 2.8F},
             {props.stalls[0], {160.5F, 79.5F}, 125, 3},
             {props.stalls[1], {156, 85.5F}, 150, 3},
             {props.stalls[1], {180.5F, 63.5F}, 300, 3},
             {props.stalls[0], {176, 58}, 340, 3},
             {props.cart, {154.8F, 65.5F}, 140, 2.6F},
             {props.inn_sign, {160, 89}},
             {furniture.barrel, {152.2F, 91.2F}, 0, 1},
             {furniture.barrel, {151.3F, 91.1F}, 50, 1},
             {furniture.pew, {158.2F, 91.3F}, 180, 1.4F},
             {furniture.crate, {158.7F, 77.7F}, 15, 1.1F},
             {furniture.sacks, {162.1F, 81.6F}, 0, 1.2F},
             {furniture.barrel, {178.6F, 60.4F}, 0, 1},
             {props.bunting, {168, 88}},
             {props.bunting, {138, 72}, 90},
             {props.bunting, {198, 72}, 90}});
    for (const float x : {72.0F, 102.0F, 151.0F, 184.5F, 214.0F}) {
        put_all(draft, green, {{props.lamp_post, {x, 76.2F}, 180, 0.8F}});
    }
    for (const glm::vec2 point : {glm::vec2{94, 67.8F}, {123, 67.8F}, {174, 67.4F}, {232, 67.8F}}) {
        put_all(draft, green, {{props.lamp_post, point, 0, 0.8F}});
    }
    put_all(
        draft, green,
        {{props.lamp_post, {163.8F, 112}, 90, 0.8F}, {props.lamp_post, {172.2F, 130}, 270, 0.8F}});
}

void add_planters(Draft& draft, Green& green, const Props& props, const Scenery& scenery) {
    const auto add = [&](glm::vec2 point, DataId tree, DataId flowers) {
        put_all(draft, green, {{props.planter, point, 0, 5}});
        for (const DataId plant : {tree, flowers, scenery.daisies}) {
            draft.put(plant, in_village(point) + 0.4F * world_up,
                      static_cast<float>(plant.value % 360));
        }
    };
    add({161, 60}, scenery.trees.maple, scenery.lupins);
    add({180.5F, 85.5F}, scenery.trees.cherry, scenery.poppies);
}

void plant_gardens(Draft& draft, Green& green, const Props& props, const Furniture& furniture,
                   const Trees& trees) {
    for (const glm::vec2 bed : {glm::vec2{77, 84}, {99, 88}, {115, 52}, {207, 52}, {222, 93}}) {
        put_all(draft, green, {{props.cabbages, bed}});
        green.keep_clear({in_village(bed)}, {3, 2});
    }
    for (const glm::vec2 start : {glm::vec2{72.4F, 80},
                                  {78.4F, 80},
                                  {87.6F, 80},
                                  {93.6F, 80},
                                  {99.6F, 80},
                                  {60, 64},
                                  {66, 64},
                                  {94, 64},
                                  {100, 64},
                                  {216, 65},
                                  {222, 65},
                                  {228, 65}}) {
        put_all(draft, green, {{props.fence, start}});
    }
    put_all(draft, green,
            {{furniture.hay, {72, 57}, 0, 2.4F},
             {furniture.hay, {69, 54}, 70, 2.4F},
             {props.cart, {95, 57}, 20, 2.6F}});
    const auto plant = [&](DataId tree, float shade_m, const std::vector<glm::vec2>& points) {
        for (const glm::vec2 point : points) {
            put_all(draft, green, {{tree, point, 37 * point.x, shade_m}});
        }
    };
    plant(trees.oak, 6.5F,
          {{70, 97},
           {103, 99},
           {137, 100},
           {199, 101},
           {156, 47},
           {103, 46},
           {228, 52},
           {148, 122},
           {60, 44},
           {216, 112},
           {124, 118}});
    plant(trees.beech, 5,
          {{135.5F, 90},
           {193, 116},
           {181, 45},
           {126, 47},
           {86, 108},
           {236, 90},
           {58, 84},
           {104, 128},
           {140, 40}});
    plant(trees.maple, 5, {{158, 113}, {197.5F, 53}, {116, 98}, {184, 134}});
    plant(trees.cherry, 4,
          {{96, 83.5F}, {139.8F, 64.4F}, {214, 94}, {78, 128}, {90, 134}, {70, 140}, {84, 146}});
    plant(trees.pine, 4.5F,
          {{152, 150}, {157, 160}, {181, 159}, {186, 149}, {169, 163}, {206, 136}, {134, 148}});
    plant(trees.bush, 1.8F,
          {{165, 94},
           {174, 96.5F},
           {150.9F, 77.6F},
           {186.2F, 77},
           {80, 86.3F},
           {92.6F, 87},
           {107, 78.6F},
           {132, 78.8F},
           {153, 53.5F},
           {183, 54},
           {200.4F, 79},
           {228.8F, 80},
           {121.4F, 65}});
}

/// Each walks between the points, any two of which are in a clear line.
void add_walker(Draft& draft, Inhabitant who, const std::vector<glm::vec2>& points) {
    for (const glm::vec2 point : points) {
        who.route.push_back(in_village(point));
    }
    who.position = outdoors_at(who.route.front(), 200);
    for (glm::vec3& point : who.route) {
        point -= offset(home_block, landblock_of(who.position.cell));
    }
    draft.inhabitants.push_back(who);
}

void add_villagers(Draft& draft, const Folk& folk, const Buildings& buildings) {
    const auto stand = [&draft](Inhabitant who, const Position& position) {
        who.position = position;
        draft.inhabitants.push_back(who);
    };
    stand(folk.innkeeper, buildings.inn.indoors_at({-6.1F, 2.4F, 0}, 90));
    stand(folk.minstrel, buildings.inn.indoors_at({5.6F, -0.7F, 0}, 300));
    stand(folk.chaplain, buildings.chapel.indoors_at({5.6F, 1.8F, 0}, 270));
    stand(folk.watchman, outdoors_at(in_village(dungeon_gate + glm::vec2{-4.5F, -9}), 160));
    add_walker(draft, folk.gardener, {{82, 83}, {82.5F, 85.5F}, {90, 85}, {90.5F, 82.5F}});
    add_walker(draft, folk.grocer, {{164, 78.5F}, {165, 85}, {170, 83}, {166, 76}});
    add_walker(draft, folk.child, {{171.5F, 76}, {178, 75.5F}, {179, 70}, {172, 70}});
    add_walker(draft, folk.farmer, {{142, 70}, {128, 70.5F}, {133, 74}});
    for (const glm::vec2 spot :
         {glm::vec2{110, 140}, {118, 152}, {100, 156}, {122, 134}, {220, 38}, {208, 34}}) {
        add_walker(draft, folk.sheep, {spot, spot + glm::vec2{4, 2}, spot + glm::vec2{1, 5}});
    }
}

} // namespace

void add_village(Draft& draft, const Scenery& scenery, const Folk& folk) {
    const Furniture furniture = add_furniture(draft);
    const Props props = add_props(draft);
    Green green{draft.materials};
    lay_streets(green);
    const Buildings buildings = add_buildings(draft, furniture, props.chimney_pot, green);
    furnish_square(draft, green, props, furniture);
    plant_gardens(draft, green, props, furniture, scenery.trees);
    add_planters(draft, green, props, scenery);
    green.keep_clear({in_village(dungeon_gate)}, {4, 4});
    green.keep_clear({in_village(chess_board_site)}, {5, 5});
    green.finish(draft, scenery);
    add_villagers(draft, folk, buildings);

    Landmarks& landmarks = draft.landmarks;
    landmarks.start = outdoors_at(in_village(village_start), 0);
    draft.put(draft.marker, landmarks.start.frame.origin);
    landmarks.views["taproom"] = buildings.inn.indoors_at({0, 1.5F, 0}, 270);
    landmarks.views["dormitory"] = buildings.inn.indoors_at({0, 0, house::storey_m}, 90);
    landmarks.views["nave"] = buildings.chapel.indoors_at({-4, 0, 0}, 90);
    landmarks.views["facing windows"] = buildings.townhouse.indoors_at({0, 1.2F, 0}, 0);

    QuestSites& sites = draft.quest_sites;
    sites.table = buildings.cottage.indoors_at({-3.3F, 1.95F, 0.84F}, 0);
    sites.chest = buildings.cottage.indoors_at({-5, 1.3F, house::cellar_floor_m}, 90);
    sites.cellar_portal = buildings.cottage.indoors_at({2.2F, 0.4F, house::cellar_floor_m}, 270);
}

} // namespace acdream::demogen
