#include "easel.hpp"

#include <glad/gl.h>

namespace acdream::bench {

Easel::Easel(const Outing& outing, Interface interface, render::FunctionLoader loader)
    : renderer{loader} {
    renderer.use_region(outing.region());
    if (interface == Interface::shown) {
        hud_.emplace();
    }
}

int Easel::draw_interface(Outing& outing, const scene::Scene* scene) {
    const double now = outing.now();
    transition_.listen(outing.client(), now);
    transition_.keep_picture(renderer, screen, now);
    if (const std::optional<render::Veil> veil = transition_.veil(now)) {
        renderer.draw_veil(*veil);
    }
    hud_->listen(outing.client(), now);
    ui::HudRequests requests;
    const scene::Overlay& overlay = hud_->show(
        {outing.client(), scene, {screen.width, screen.height}, now}, preferences_, requests);
    renderer.draw_overlay(overlay, screen);
    return static_cast<int>(overlay.runs.size());
}

render::FrameCounts Easel::play_frame(Outing& outing) {
    const std::optional<scene::Scene> scene = outing.try_to_run_client();
    render::FrameCounts counts = renderer.draw(scene ? &*scene : nullptr, screen);
    if (hud_) {
        counts.draws += draw_interface(outing, scene ? &*scene : nullptr);
    }
    if (is_battle() && scene) {
        barrages_[&outing].play_frame(outing);
    }
    if ((hud_ || is_battle()) && scene) {
        (din_ ? *din_ : din_.emplace(outing)).play_frame(scene->eye);
    }
    glFinish();
    return counts;
}

render::FrameCounts Easel::warm_up(Outing& outing) {
    constexpr int warm_up_frames = 20;
    for (int frame = 0; frame < warm_up_frames; ++frame) {
        outing.run_server();
        play_frame(outing);
    }
    return play_frame(outing);
}

} // namespace acdream::bench
