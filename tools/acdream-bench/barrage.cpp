#include "barrage.hpp"

#include "demo/lessons/goods.hpp"

#include "acdream/demogen/items.hpp"

namespace acdream::bench {
namespace {

constexpr double flight_s = 1.5;
constexpr float speed_m_s = 15;
constexpr std::uint32_t bursts_at_once = 16; ///< Those that have burst, and are not yet deleted.

ObjectId bolt_id(std::uint32_t number) {
    return {0xF0000000 + number};
}

/// From the player's shoulder, in a fan over the view.
protocol::CreateObject launch(std::uint32_t number, Position from) {
    namespace state = protocol::physics_state;
    static const DataId setup = demogen::item_class(demogen::item::ember_bolt).setup;
    const float turn_deg = static_cast<float>(number * 37 % 60) - 30;
    from.frame.origin.z += 1.4F;
    const glm::vec3 way = from.frame.rotation * rotation_from_heading(turn_deg) * local_forward;
    return {{.id = bolt_id(number),
             .physics = {.state = state::missile | state::points_along_path,
                         .position = from,
                         .setup = setup,
                         .velocity = way * speed_m_s}}};
}

} // namespace

void Barrage::play_frame(Outing& outing) {
    game::Game& game = outing.client().game();
    began_at_ = began_at_.value_or(outing.now());
    const double due = bolts + (outing.now() - *began_at_) * bolts / flight_s;
    for (; launched_ < due; ++launched_) {
        game.handle(launch(launched_, game.player()->body.position));
        if (launched_ >= bolts) {
            game.handle(
                protocol::PlayEffect{bolt_id(launched_ - bolts), protocol::effect::explode});
        }
        if (launched_ >= bolts + bursts_at_once) {
            game.handle(protocol::DeleteObject{bolt_id(launched_ - bolts - bursts_at_once)});
        }
    }
}

} // namespace acdream::bench
