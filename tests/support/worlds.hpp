// Worlds to test in: the demo, the cottage data set, and small ones made to order.
#pragma once

#include "acdream/demogen/demo_world.hpp"
#include "acdream/demogen/kit/rooms.hpp"
#include "acdream/physics/body.hpp"
#include "acdream/world/world.hpp"

namespace acdream::test {

/// These are made once and shared.
const demogen::DemoWorld& demo();
world::Assets& demo_assets();
world::Assets& cottage_assets(); ///< Needs the test data.

namespace cottage {
inline constexpr LandblockId block{0xA9, 0xB4};
inline constexpr CellId yard{0xA9B40031};
inline constexpr CellId porch{0xA9B40170};
inline constexpr CellId hall{0xA9B40171};
inline constexpr CellId side_room{0xA9B40172};
inline constexpr CellId inner_doorway{0xA9B40173};
inline constexpr CellId cellar{0xA9B40174};
inline constexpr CellId hatch{0xA9B40175};
} // namespace cottage

/// Marigold's cottage in the demo world. Its door faces south, in the plane y = 88.
namespace demo_cottage {
inline constexpr CellId garden{0x7F7F001C};
inline constexpr CellId doorway{0x7F7F0100};
inline constexpr CellId main_room{0x7F7F0101};
inline constexpr CellId cellar{0x7F7F0102};
inline constexpr CellId hatch{0x7F7F0107}; ///< Its last cell. Those before it are windows.
} // namespace demo_cottage

/// A landblock and its neighbours, loaded.
world::World world_around(world::Assets& assets, LandblockId centre);

/// A human's spheres and steps, as retail has them.
inline constexpr physics::BodyShape human{
    {{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}, 0.6F, 1.5F};

/// Two landblocks, west and east, that are flat at height 0 until a test builds on them.
class Yard {
public:
    explicit Yard(LandblockId west = {0x10, 0x10});

    /// Static objects that collide by their faces.
    void add_solid(const demogen::Shape& shape, const Frame& frame = {});
    void add_box(glm::vec3 corner, glm::vec3 opposite);

    /// The inside of a box, as a room for a demogen::Interior.
    demogen::Room room(glm::vec3 corner, glm::vec3 opposite) const;

    /// Writes the files and loads them. Call it once, when all is built.
    const world::World& load();

    /// Adds a plain player who can run, and the rules to make one, so that a Playtest can come
    /// here.
    void add_player();

    /// A texture of exactly that image.
    DataId add_texture(const dat::Image& image);

    /// A material of one colour, 0xRRGGBB. It is textured, so rooms and shells draw it.
    demogen::Material paint(std::uint32_t rgb, dat::Surface surface = {dat::Surface::image});

    /// A position outdoors, measured from the west landblock.
    [[nodiscard]] Position at(glm::vec3 point) const;

    demogen::Assets files;
    demogen::Material stone;
    demogen::Site site;
    dat::Region region;
    dat::Landblock terrain; ///< Of the west landblock. A height byte counts metres.
    std::optional<world::Assets> assets;

private:
    world::World world_;
};

/// An upright rectangle across the y axis, or across the x axis.
demogen::Outline across_y(float y, glm::vec2 low, glm::vec2 high);
demogen::Outline across_x(float x, glm::vec2 low, glm::vec2 high);

} // namespace acdream::test
