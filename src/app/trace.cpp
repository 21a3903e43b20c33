#include "acdream/app/trace.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/scene/builder.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace acdream::app {
namespace {

using Json = nlohmann::ordered_json;

/// To a hundredth of a millimetre, which is all that a float holds within a landblock.
double rounded(double value) {
    constexpr double steps_per_unit = 1e5;
    return std::round(value * steps_per_unit) / steps_per_unit + 0.0; // Adding 0 turns -0 into 0.
}

Json vector_json(glm::vec3 vector) {
    return {rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

Json player_json(const client::Client& client) {
    const game::Figure& player = *client.game().player();
    const Position drawn = scene::drawn_position(client.world(), player, client.tick_fraction());
    return {{"cell", to_string(drawn.cell)},
            {"pos", vector_json(drawn.frame.origin)},
            {"heading", rounded(heading_of(drawn.frame.rotation))},
            {"grounded", player.body.is_grounded()}};
}

Json eye_json(const camera::Eye& eye) {
    return {{"cell", to_string(eye.arm_end.cell)},  {"pos", vector_json(eye.position)},
            {"forward", vector_json(eye.forward)},  {"up", vector_json(eye.up)},
            {"fov_y", rounded(eye.lens.fov_y_rad)}, {"aspect", rounded(eye.lens.aspect)},
            {"near", rounded(eye.lens.near_m)}};
}

Json objects_json(const client::Client& client) {
    Json objects = Json::array();
    for (const auto& [id, object] : client.game().objects().all()) {
        if (id == client.game().player_id() || !object.figure) {
            continue;
        }
        const Position drawn =
            scene::drawn_position(client.world(), *object.figure, client.tick_fraction());
        objects.push_back({{"id", to_string(id)},
                           {"name", object.name()},
                           {"cell", to_string(drawn.cell)},
                           {"pos", vector_json(drawn.frame.origin)}});
    }
    return objects;
}

} // namespace

Trace::Trace(std::filesystem::path path) : path_{std::move(path)}, file_{path_, std::ios::binary} {
    check();
}

void Trace::check() const {
    if (!file_) {
        throw Failure{ExitStatus::run_time_failure,
                      fmt::format("cannot write the trace {}", path_.string())};
    }
}

void Trace::write(double now, const client::Client& client, const scene::Scene& scene,
                  FrameCost cost) {
    began_at_ = began_at_.value_or(now);
    Json cells = Json::array();
    for (const auto& [id, room] : scene.visibility.rooms) {
        cells.push_back(to_string(id));
    }
    const Json frame{{"t", rounded(now - *began_at_)},
                     {"player", player_json(client)},
                     {"eye", eye_json(scene.eye)},
                     {"fade", rounded(scene.eye.player_fade)},
                     {"cells", cells},
                     {"outside", scene.visibility.outdoors.layers.any()},
                     {"draws", cost.draws},
                     {"cpu_ms", rounded(cost.cpu_ms)},
                     {"objects", objects_json(client)}};
    file_ << frame.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    check();
}

void Trace::finish() {
    file_.flush();
    check();
}

} // namespace acdream::app
