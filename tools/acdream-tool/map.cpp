// acdream-tool map: a landblock's cells and portals from above, with one panel for each storey.
#include "dat_folder.hpp"

#include "acdream/core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace acdream::tool {
namespace {

constexpr float margin_m = 3;

/// Floors that are nearer than this in height are one storey.
constexpr float storey_m = 2.8F;

struct Outline {
    const world::Room* room = nullptr;
    std::vector<glm::vec2> hull;
    float floor_z = 0;
};

/// Andrew's monotone chain.
std::vector<glm::vec2> convex_hull(std::vector<glm::vec2> points) {
    std::ranges::sort(points, {}, [](glm::vec2 point) { return std::pair{point.x, point.y}; });
    std::vector<glm::vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t min_size = hull.size() + 2;
        for (const glm::vec2 point : points) {
            const auto turns_left = [&] {
                const glm::vec2 before = hull.back() - hull[hull.size() - 2];
                return before.x * (point.y - hull.back().y) > before.y * (point.x - hull.back().x);
            };
            while (hull.size() >= min_size && !turns_left()) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

/// Rooms with no portal are left out, unless there are no others.
std::vector<Outline> outlines_of(const world::Landblock& block) {
    const bool has_portals = std::ranges::any_of(
        block.rooms, [](const auto& room) { return room && !room->portals.empty(); });
    std::vector<Outline> outlines;
    for (const std::optional<world::Room>& room : block.rooms) {
        if (!room || room->part.mesh->vertices.empty() || (has_portals && room->portals.empty())) {
            continue;
        }
        Outline outline{&*room, {}, std::numeric_limits<float>::max()};
        for (const world::MeshVertex& vertex : room->part.mesh->vertices) {
            const glm::vec3 point = to_parent(room->frame, vertex.position);
            outline.hull.emplace_back(point);
            outline.floor_z = std::min(outline.floor_z, point.z);
        }
        outline.hull = convex_hull(outline.hull);
        outlines.push_back(outline);
    }
    return outlines;
}

/// The heights of the storeys, from the top. The heights of the largest rooms are taken first.
std::vector<float> storeys_of(std::vector<Outline> outlines) {
    std::ranges::stable_sort(outlines, std::greater{},
                             [](const Outline& outline) { return outline.room->bounds.radius; });
    std::vector<float> storeys;
    for (const Outline& outline : outlines) {
        const auto is_level = [](const world::Face& face) {
            return face.plane.normal.z > 0.99F;
        };
        const auto is_near = [&outline](float z) {
            return std::abs(z - outline.floor_z) < storey_m;
        };
        if (storeys.empty() ||
            (std::ranges::any_of(outline.room->part.mesh->collision.faces(), is_level) &&
             std::ranges::none_of(storeys, is_near))) {
            storeys.push_back(outline.floor_z);
        }
    }
    std::ranges::sort(storeys, std::greater{});
    return storeys.empty() ? std::vector{0.0F} : storeys;
}

struct Paths {
    std::vector<glm::vec3> player;
    std::vector<glm::vec3> eye;
};

Paths read_paths(const std::string& file, LandblockId block) {
    std::ifstream stream{file};
    if (!stream) {
        throw std::runtime_error{fmt::format("cannot read the trace {}", file)};
    }
    const auto point_of = [block](const nlohmann::json& place) {
        const auto [x, y, z] = place.at("pos").get<std::array<float, 3>>();
        return origin_in(
            block, {CellId{parse_hex(place.at("cell").get<std::string>()).value()}, {{x, y, z}}});
    };
    Paths paths;
    std::string line;
    for (int number = 1; std::getline(stream, line); ++number) {
        try {
            const nlohmann::json frame = nlohmann::json::parse(line);
            paths.player.push_back(point_of(frame.at("player")));
            paths.eye.push_back(point_of(frame.at("eye")));
        } catch (const std::exception&) {
            if (!trim(line).empty()) {
                throw std::runtime_error{
                    fmt::format("{} line {} is not a frame of a trace", file, number)};
            }
        }
    }
    return paths;
}

/// SVG's y runs south.
template <class Points>
std::string points_text(const Points& points) {
    std::string text;
    for (const auto point : points) {
        text += fmt::format("{:.2f},{:.2f} ", point.x, -point.y);
    }
    return text;
}

std::string draw_room(const Outline& outline) {
    const world::Room& room = *outline.room;
    std::string svg =
        fmt::format(R"(<polygon class="cell" points="{}"><title>{}</title></polygon>)",
                    points_text(outline.hull), room.id);
    const float size_m = std::min(room.bounds.radius / 5, 1.0F);
    return svg + fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}">{:04X}</text>)"
                             "\n",
                             room.bounds.centre.x, -room.bounds.centre.y, size_m,
                             cell_number(room.id));
}

std::string draw_portals(const world::Room& room) {
    std::string svg;
    for (const world::Portal& portal : room.portals) {
        const char* const kind =
            portal.is_solid ? "window" : (portal.leads_outside() ? "exit" : "portal");
        svg += fmt::format(R"(<polygon class="{}" points="{}"/>)"
                           "\n",
                           kind, points_text(portal.face.corners()));
    }
    return svg;
}

/// The stretches of a path that are on one storey. A teleport breaks it too.
std::string draw_path(const char* name, const std::vector<glm::vec3>& path, const auto& is_shown) {
    constexpr float teleport_m = 10;
    std::string steps;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (is_shown(i) && (i == 0 || path[i] != path[i - 1])) {
            const bool goes_on = !steps.empty() && is_shown(i - 1) &&
                                 glm::distance(path[i], path[i - 1]) < teleport_m;
            steps += fmt::format("{}{:.2f},{:.2f}", goes_on ? 'L' : 'M', path[i].x, -path[i].y);
        }
    }
    return steps.empty() ? ""
                         : fmt::format(R"(<path class="{}" d="{}"/>)"
                                       "\n",
                                       name, steps);
}

constexpr std::string_view style = R"(<style>
polygon, path { fill: none; stroke-width: 0.12; stroke-linejoin: round }
.cell { fill: #f3ead6; stroke: #4a4036 } .portal { stroke: #e09a00 } .exit { stroke: #18a048 }
.window { stroke: #58b8e8 } .player { stroke: #d02828 } .eye { stroke: #6038d0; stroke-width: 0.06 }
text { font-family: sans-serif; text-anchor: middle; fill: #4a4036 }
</style>)";

} // namespace

int map(const Arguments& arguments) {
    const LandblockId id = landblock_operand(arguments.operands.front());
    world::Assets assets{open_dat_folder(arguments)};
    const std::shared_ptr<const world::Landblock> block = require_landblock(assets, id);
    const std::vector<Outline> outlines = outlines_of(*block);
    const std::vector<float> storeys = storeys_of(outlines);
    const auto trace = arguments.flags.find("--trace");
    const Paths paths = trace != arguments.flags.end() ? read_paths(trace->second, id) : Paths{};

    glm::vec2 low{outlines.empty() ? 0 : std::numeric_limits<float>::max()};
    glm::vec2 high{outlines.empty() ? landblock_size_m : std::numeric_limits<float>::lowest()};
    const auto include = [&](glm::vec2 point) {
        low = glm::min(low, point - margin_m);
        high = glm::max(high, point + margin_m);
    };
    for (const Outline& outline : outlines) {
        std::ranges::for_each(outline.hull, include);
    }
    for (const glm::vec3 point : paths.player) {
        if (landblock_of(land_cell_at(id, point).value_or(CellId{})) == id) {
            include(point);
        }
    }

    const glm::vec2 size = high - low;
    const float title_m = size.x / 30;
    const float panel_m = size.y + 2 * title_m;
    fmt::print(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="1000" viewBox="0 0 {0:.2f} {1:.2f}">{2}<rect width="{0:.2f}" height="{1:.2f}" fill="white"/>)"
        "\n",
        size.x, panel_m * static_cast<float>(storeys.size()), style);
    for (std::size_t storey = 0; storey < storeys.size(); ++storey) {
        const auto is_on_it = [&](float z) {
            return std::ranges::min(storeys, {}, [z](float each) { return std::abs(each - z); }) ==
                   storeys[storey];
        };
        const float top_m = panel_m * static_cast<float>(storey);
        fmt::print(
            R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}">0x{:02X}{:02X} at {:.1f} m</text>)",
            size.x / 2, top_m + 1.5F * title_m, title_m, id.x, id.y, storeys[storey]);
        fmt::print(
            R"(<svg y="{:.2f}" width="{:.2f}" height="{:.2f}" viewBox="{:.2f} {:.2f} {:.2f} {:.2f}">)"
            "\n",
            top_m + 2 * title_m, size.x, size.y, low.x, -high.y, size.x, size.y);
        std::string portals;
        for (const Outline& outline : outlines) {
            fmt::print("{}", is_on_it(outline.floor_z) ? draw_room(outline) : "");
            portals += is_on_it(outline.floor_z) ? draw_portals(*outline.room) : "";
        }
        const auto is_shown = [&](std::size_t frame) {
            return is_on_it(paths.player[frame].z);
        };
        fmt::print("{}{}{}</svg>\n", portals, draw_path("eye", paths.eye, is_shown),
                   draw_path("player", paths.player, is_shown));
    }
    fmt::print("</svg>\n");
    return 0;
}

} // namespace acdream::tool
