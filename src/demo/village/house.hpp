// Houses, built from a plan. In a house's own space the origin is the middle of the ground floor,
// the ridge runs along X, and the front wall faces +Y.
#pragma once

#include "demo/materials.hpp"

#include "acdream/demogen/kit/rooms.hpp"

#include <array>
#include <string>

namespace acdream::demogen::house {

inline constexpr float wall_m = 0.3F; ///< Also the thickness of floors.
inline constexpr float storey_m = 3.3F;
inline constexpr float cellar_floor_m = -3;
inline constexpr float stair_width_m = 1.9F;
inline constexpr float door_half_width_m = 0.8F;
inline constexpr float door_height_m = 2.5F;

struct Style {
    Material walls;
    Material lining; ///< The walls from inside.
    Material floor;
    Material roof;
    Material paint; ///< Of the door and the shutters.
    bool is_timbered = true;
    float roof_thickness_m = 0.28F;
};

/// Stairs lie along the back wall, and go down towards -X.
struct Stairs {
    float top_x = 0;
    float top_z = 0;
    float run_m = 0;
    float rise_m = 0;

    /// Where the hole in the floor above them ends.
    [[nodiscard]] float hatch_end_x() const;
};

/// A wall's bays, a string for each storey from the ground up, and a letter for each bay:
/// '.' nothing, 'w' a window, 'l' a tall pointed one, 'D' a door, 'A' a wide way with no door.
using Bays = std::vector<std::string>;

/// What stands against the right gable, at +X.
enum class Annex { none, chimney, bell_tower };

struct Plan {
    Style style;
    glm::vec2 half_size{0};
    float eaves_m = 0;
    float roof_slope = 0;
    std::array<Bays, 4> bays; ///< Front, right gable, back and left gable.
    Annex annex = Annex::none;
    bool has_porch = false;       ///< Over the middle of the front.
    bool has_rose_window = false; ///< Seven-sided, high in the left gable.
    std::optional<Stairs> cellar_stairs;
    std::optional<Stairs> upper_stairs;
    std::optional<Plane> division; ///< Makes two cells of the ground floor, with no wall between.
    std::vector<dat::StaticObject> furniture;

    [[nodiscard]] glm::vec2 inner_half_size() const { return half_size - wall_m; }
    [[nodiscard]] float ridge_m() const { return eaves_m + roof_slope * half_size.y; }
    [[nodiscard]] float inner_eaves_m() const { return eaves_m - 0.1F; }
    [[nodiscard]] glm::vec3 chimney_top() const {
        return {half_size.x + 0.45F, 0, ridge_m() + 1.5F};
    }
};

/// A wall's outer face. In its frame X runs along it from its middle, and Y points outdoors.
struct Wall {
    Frame frame;
    float half_width_m = 0;
    bool is_gable = false;
    Bays bays;

    [[nodiscard]] float bay_m() const;
    [[nodiscard]] float middle_of(std::size_t bay) const;
};

std::array<Wall, 4> walls_of(const Plan& plan);

/// A door or a window.
struct Gap {
    enum class Kind { door, archway, window, stained_window };

    Kind kind = Kind::window;
    Frame frame; ///< As its wall's, but at the middle of its bay and on its floor.
    std::vector<glm::vec2> profile; ///< Along the wall and up.

    [[nodiscard]] bool is_glazed() const {
        return kind == Kind::window || kind == Kind::stained_window;
    }

    /// So far into the wall from its outer face.
    [[nodiscard]] Outline outline(float depth_m) const;
};

/// The way in comes first.
std::vector<Gap> gaps_of(const Plan& plan);

/// A house-shaped solid round the origin.
Shape gabled(const Material& material, glm::vec2 half_size, float floor_z, float eaves_z,
             float roof_slope);

/// From afar, a timber that lies on a wall needs only its front.
enum class Facades { whole, fronts };

/// All that stands on the walls' outer faces: plinth, framing, surrounds and shutters.
Shape make_facades(const Materials& materials, const Plan& plan, Facades kind = Facades::whole);

Shell make_shell(const Materials& materials, const Plan& plan);

/// The doorway is room 0.
Interior make_interior(Assets& assets, const Materials& materials, const Plan& plan);

/// The room that a point is in, or nearest to being in.
std::size_t room_at(const Interior& interior, glm::vec3 point);

} // namespace acdream::demogen::house
