// The world that the game opens when it is given no server: our own, in AC's file format.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/dat/appearance.hpp"
#include "acdream/dat/library.hpp"
#include "acdream/rules/content.hpp"

#include <functional>

namespace acdream::demogen {

/// Something that is carried in the right hand.
struct HeldItem {
    static constexpr std::uint32_t holding_point = 1;   ///< Of its holder's setup.
    static constexpr std::uint32_t placement = 1;       ///< Of its own.
    static constexpr std::uint32_t left_hand_point = 8; ///< These two are for a second weapon.
    static constexpr std::uint32_t left_hand_placement = 2;
    static constexpr std::uint32_t bow_point = 2;
    static constexpr std::uint32_t bow_placement = 3;

    std::string name;
    DataId setup;
};

/// Something that the server puts in the world, as opposed to what the DAT files place.
struct Inhabitant {
    enum class Kind { door, villager, creature, portal, chest, lifestone, item, sign };

    /// What it does on a real server. Offline it is only what its kind says.
    enum class Role {
        none,
        barber,
        chess_board,
        chess_piece,
        bindstone,
        killers_altar,
        house, ///< Those after it are its parts.
        house_sign,
        house_hook,
        house_storage,
        boot_spot
    };

    Kind kind = Kind::villager;
    std::string name;
    DataId setup;
    DataId motion_table;
    Position position;
    std::optional<Position> destination; ///< Of a portal.
    std::vector<glm::vec3> route; ///< Its round, if it walks, in the landblock of its position.
    dat::Appearance appearance;
    float scale = 1;
    std::optional<HeldItem> held;
    std::string greeting; ///< What a villager says, with a wave, to a user; or what a sign says.

    /// What is in a chest, what a fighter leaves when it dies, or what a loose item is.
    std::vector<rules::ItemStack> contents;
    std::optional<rules::Fighter> fighter;
    std::optional<rules::Errand> errand;
    std::optional<rules::Shop> shop;
    std::string lock_code; ///< Of a door that is locked.
    std::optional<rules::Lesson> lesson;
    Role role = Role::none;
};

/// Places to stand. From `garden_gate` to `cellar`, each is a straight walk from the one before.
struct Landmarks {
    Position start; ///< Of a new character.
    Position garden_gate;
    Position doorstep;
    Position main_room;
    Position stair_top;
    Position stair_foot;
    Position cellar;
    Position hilltop;
    std::vector<Position> ring_road;       ///< Its corners, ending where it begins.
    std::map<std::string, Position> views; ///< Other good places, by name.
};

struct DemoWorld {
    dat::FileImages files; ///< Give them to dat::Library or dat::write_folder.
    std::vector<Inhabitant> inhabitants;
    Landmarks landmarks;

    /// What only a real server has: the parts of the house that is for sale, and the chess pieces.
    std::vector<Inhabitant> for_real_servers;
};

/// Told how much of the work is done, from 0 to 1, and what comes next.
using Progress = std::function<void(float share, std::string_view task)>;

/// The same on every call.
DemoWorld make_demo_world(const Progress& progress = {});

} // namespace acdream::demogen
