#include "support/traces.hpp"

#include "support/files.hpp"

#include "acdream/core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace acdream::test {
namespace {

using Json = nlohmann::json;

std::uint32_t id_from(const Json& text) {
    return parse_hex(text.get<std::string>()).value();
}

glm::vec3 vector_from(const Json& numbers) {
    return {numbers.at(0).get<float>(), numbers.at(1).get<float>(), numbers.at(2).get<float>()};
}

TracedPlace place_from(const Json& holder) {
    return {CellId{id_from(holder.at("cell"))}, vector_from(holder.at("pos"))};
}

camera::Eye eye_from(const Json& source) {
    const TracedPlace place = place_from(source);
    camera::Eye eye{.arm_end = {place.cell, place.point},
                    .position = place.point,
                    .forward = vector_from(source.at("forward")),
                    .up = vector_from(source.at("up"))};
    eye.lens.fov_y_rad = source.at("fov_y");
    eye.lens.aspect = source.at("aspect");
    eye.lens.near_m = source.at("near");
    return eye;
}

TracedFrame frame_from(const Json& line) {
    const Json& player = line.at("player");
    TracedFrame frame{.time_s = line.at("t"),
                      .player = place_from(player),
                      .heading_deg = player.at("heading"),
                      .is_grounded = player.at("grounded"),
                      .eye = eye_from(line.at("eye")),
                      .shows_outside = line.at("outside"),
                      .draws = line.at("draws"),
                      .cpu_ms = line.at("cpu_ms")};
    frame.eye.player_fade = line.at("fade");
    for (const Json& cell : line.at("cells")) {
        frame.cells.push_back(CellId{id_from(cell)});
    }
    for (const Json& object : line.at("objects")) {
        frame.objects.push_back(
            {ObjectId{id_from(object.at("id"))}, object.at("name"), place_from(object)});
    }
    return frame;
}

} // namespace

bool TracedFrame::shows(CellId cell) const {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

std::vector<TracedFrame> read_trace(const std::filesystem::path& file) {
    std::vector<TracedFrame> frames;
    std::istringstream lines{read_file(file)};
    for (std::string line; std::getline(lines, line);) {
        frames.push_back(frame_from(Json::parse(line)));
    }
    return frames;
}

std::vector<TracedPlace> path_of_player(std::span<const TracedFrame> frames) {
    std::vector<TracedPlace> path;
    for (const TracedFrame& frame : frames) {
        path.push_back(frame.player);
    }
    return path;
}

std::vector<TracedPlace> path_of(std::string_view name, std::span<const TracedFrame> frames) {
    std::vector<TracedPlace> path;
    for (const TracedFrame& frame : frames) {
        for (const TracedObject& object : frame.objects) {
            if (object.name == name) {
                path.push_back(object.place);
            }
        }
    }
    return path;
}

bool visits_in_order(std::span<const TracedPlace> path, const std::vector<CellId>& cells) {
    auto awaited = cells.begin();
    for (const TracedPlace& place : path) {
        if (awaited != cells.end() && place.cell == *awaited) {
            ++awaited;
        }
    }
    return awaited == cells.end();
}

float highest_in(CellId cell, std::span<const TracedPlace> path) {
    float highest_m = -HUGE_VALF;
    for (const TracedPlace& place : path) {
        if (place.cell == cell) {
            highest_m = std::max(highest_m, place.point.z);
        }
    }
    return highest_m;
}

} // namespace acdream::test
