#include "acdream/app/display.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/scene/picking.hpp"

namespace acdream::app {
namespace {

/// A script's pictures must be whole, so this holds only in play.
constexpr std::size_t upload_bytes_per_frame = 2 << 20;

glm::vec2 in_pixels(render::Size size) {
    return {size.width, size.height};
}

} // namespace

Display::Display(const Options& options, Controls& controls)
    : options_{options}, controls_{controls},
      window_{{options.width, options.height}, !options.simulates_time()},
      renderer_{Window::function_loader()} {
    if (options.script) {
        return;
    }
    if (Window::found_no_display()) {
        throw Failure{ExitStatus::run_time_failure,
                      "there is no display to open a window on; --headless needs none"};
    }
    hud_.emplace();
    renderer_.limit_uploads(upload_bytes_per_frame);
}

void Display::show_progress(float share, std::string_view task) {
    if (hud_) {
        const render::Size size = window_.size();
        renderer_.draw(nullptr, size);
        renderer_.draw_overlay(hud_->progress(task, share, in_pixels(size)), size);
        window_.present();
    }
}

bool Display::take_input(const client::Client& client, double now) {
    const Input input =
        poll_input(controls_, hud_ ? &hud_->chat() : nullptr, debug_ && debug_->has_pointer(), now);
    pointer_ = input.pointer;
    if (input.is_double_click && eye_ && client.is_in_world()) {
        use_or_walk_to_pointer(client);
    }
    return input.quits;
}

void Display::use_or_walk_to_pointer(const client::Client& client) {
    const glm::vec2 on_screen =
        (pointer_.position / in_pixels(window_.size()) - 0.5F) * glm::vec2{2, -2};
    const scene::Pick picked = scene::pick(client.game(), client.world(), *eye_, on_screen);
    if (picked.object) {
        controls_.send(game::Use{*picked.object});
    } else if (picked.ground) {
        controls_.send(game::GoTo{*picked.ground});
    }
}

int Display::draw(const client::Client& client, const scene::Scene* scene, double now,
                  float seconds) {
    if (controls_.take_press(ViewAction::debug_overlay)) {
        if (debug_) {
            debug_.reset();
        } else {
            debug_.emplace();
        }
    }
    eye_ = scene != nullptr && !scene->frozen_eye ? std::optional{scene->eye} : std::nullopt;
    const render::Size size = window_.size();
    const bool is_hidden = window_.is_minimised() && !options_.script;
    const render::FrameCounts counts = renderer_.draw(is_hidden ? nullptr : scene, size);
    if (hud_) {
        renderer_.draw_overlay(hud_->update(client, in_pixels(size), now), size);
    }
    if (debug_ && scene != nullptr) {
        ui::DebugRequests requests;
        const ui::DebugFrame frame{client,  *scene,       in_pixels(size),  pointer_,
                                   seconds, counts.draws, counts.triangles, !options_.remote};
        renderer_.draw_overlay(debug_->update(frame, controls_.view_settings, requests), size);
        if (requests.toggles_freeze || requests.copies_view) {
            controls_.press(requests.copies_view ? ViewAction::copy_view : ViewAction::freeze_view);
        }
    }
    return counts.draws;
}

void Display::tell(const std::string& text, double now) {
    if (hud_) {
        hud_->chat().add({text, protocol::ChatType::help}, now);
    }
}

} // namespace acdream::app
