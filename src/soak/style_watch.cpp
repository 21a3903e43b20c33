#include "style_watch.hpp"

#include <algorithm>

namespace acdream::soak {
namespace {

/// Nothing beyond the player can hide it, so the scenes end a little past the boom's length.
constexpr float seen_past_player_m = 3;

} // namespace

StyleWatch::StyleWatch(bool is_modern, world::Loader& loader, ComfortMeter& meter)
    : is_modern_{is_modern}, builder_{{}, loader}, meter_{meter} {
    meter_.skip();
}

std::optional<camera::Eye> StyleWatch::look(const client::Client& client,
                                            const app::Controls& controls, float seconds,
                                            float aspect) {
    if (std::ranges::any_of(client.all_events(), &game::AnyEvent::is<game::Arrived>)) {
        builder_.reseat_camera();
        meter_.skip();
    }
    scene::Settings settings = controls.view_settings;
    settings.camera.is_modern = is_modern_;
    settings.view_distance_m = controls.boom().distance_m + seen_past_player_m;
    builder_.configure(settings);

    // A jump that was asked for is no fault of the camera's.
    if (controls.boom().placings != placings_ || settings.camera.damped != was_damped_) {
        meter_.skip();
    }
    placings_ = controls.boom().placings;
    was_damped_ = settings.camera.damped;
    const scene::Moment moment{client.tick_fraction(), seconds, controls.boom(), aspect};
    const std::optional<camera::Eye> eye = builder_.look(client.game(), client.world(), moment);
    if (eye && eye->mode == camera::Mode::chase) {
        meter_.add(builder_.build_for(*eye, client.game(), client.world(), moment), seconds);
    } else {
        meter_.skip();
    }
    return eye;
}

} // namespace acdream::soak
