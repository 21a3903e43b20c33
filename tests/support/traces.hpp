// Reads the files that `acdream --trace` writes.
#pragma once

#include "acdream/camera/chase_camera.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace acdream::test {

struct TracedPlace {
    CellId cell;
    glm::vec3 point{0};
};

struct TracedObject {
    ObjectId id;
    std::string name;
    TracedPlace place;
};

struct TracedFrame {
    double time_s = 0;
    TracedPlace player;
    float heading_deg = 0;
    bool is_grounded = false;
    camera::Eye eye;
    std::vector<CellId> cells;
    bool shows_outside = false;
    int draws = 0;
    double cpu_ms = 0;
    std::vector<TracedObject> objects;

    [[nodiscard]] CellId eye_cell() const { return eye.arm_end.cell; }
    [[nodiscard]] bool shows(CellId cell) const;
};

/// Throws if a line lacks a documented field, or has one of the wrong type.
std::vector<TracedFrame> read_trace(const std::filesystem::path& file);

/// Where the player was in each frame.
std::vector<TracedPlace> path_of_player(std::span<const TracedFrame> frames);

/// Where another object was, in each frame that has it.
std::vector<TracedPlace> path_of(std::string_view name, std::span<const TracedFrame> frames);

/// Whether the path visits those cells in that order, with any others between them.
bool visits_in_order(std::span<const TracedPlace> path, const std::vector<CellId>& cells);

/// The greatest height that the path reaches in that cell. Minus infinity if it is never there.
float highest_in(CellId cell, std::span<const TracedPlace> path);

} // namespace acdream::test
