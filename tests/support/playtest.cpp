#include "support/playtest.hpp"

#include "app/script/script_player.hpp"
#include "support/worlds.hpp"

#include "acdream/app/stage.hpp"
#include "acdream/client/default_character.hpp"

namespace acdream::test {
namespace {

constexpr net::Address server_address{net::loopback_host, 9000};
constexpr double longest_run_s = 600;

server::WorldDescription empty_world(world::Assets& assets, const Position& start) {
    server::WorldDescription world = app::describe_world(assets, {});
    world.start = start;
    return world;
}

server::WorldDescription inhabited_demo(const Position& start) {
    server::WorldDescription world = app::describe_world(demo_assets(), demo().inhabitants);
    world.start = start;
    return world;
}

} // namespace

void Player::advance(double now, double frame_s) {
    controls.update(client.game(), static_cast<float>(frame_s));
    controls.deliver(client);
    client.advance(now);
    for (const game::Event& event : client.events()) {
        if (const auto* line = std::get_if<game::ChatLine>(&event)) {
            chat.push_back(line->text);
        }
    }
}

const game::Object& Player::sees(std::string_view name) const {
    const game::Object* object = client.game().nearest_object(name);
    if (object == nullptr) {
        throw std::runtime_error{fmt::format("the player sees no {}", name)};
    }
    return *object;
}

Playtest::Playtest() : Playtest{demo_assets(), inhabited_demo(demo().landmarks.garden_gate)} {}

Playtest::Playtest(std::string_view start)
    : Playtest{demo_assets(), inhabited_demo(parse_location(start).value())} {}

Playtest::Playtest(world::Assets& assets, const Position& start)
    : Playtest{assets, empty_world(assets, start)} {}

Playtest::Playtest(world::Assets& assets, server::WorldDescription world)
    : loader_{assets, world::Loading::at_once},
      server_{{network.open(server_address), network.open(second_port_of(server_address))},
              std::move(world)} {}

Player& Playtest::join(const std::string& name) {
    const dat::Library& library = loader_.assets().library();
    const client::LoginOptions login{server_address, name,
                                     "secret",       client::iterations_of(library),
                                     name,           client::default_character(library)};
    std::unique_ptr<net::Transport> transport = network.open();
    net::Transport& port = *transport;
    players_.push_back({std::move(transport), {port, loader_, login, now_, 1}});
    play(players_.back(), "");
    return players_.back();
}

void Playtest::log_off(Player& player) {
    player.client.log_off(now_);
    while (!player.client.has_ended()) {
        run_frame();
    }
}

void Playtest::run_frame() {
    server_.advance(now_);
    for (Player& player : players_) {
        player.advance(now_, frame_s);
    }
    now_ += frame_s;
}

void Playtest::play(Player& player, std::string_view script,
                    const std::function<void()>& each_frame) {
    app::ScriptPlayer runner{app::script_from_text(script, "script"), player.client,
                             player.controls};
    const double give_up_at = now_ + longest_run_s;
    while (!runner.has_finished()) {
        if (player.client.has_ended() || now_ > give_up_at) {
            throw std::runtime_error{"the script did not finish: " + player.client.failure()};
        }
        runner.advance(now_);
        run_frame();
        if (each_frame && runner.has_started()) {
            each_frame();
        }
    }
}

void Playtest::watch(Player& player, std::string_view script,
                     const std::function<void(const scene::Scene&)>& each_scene) {
    scene::Builder builder{{}, loader_};
    const client::Client& client = player.client;
    play(player, script, [&] {
        for (const game::Event& event : client.events()) {
            if (std::holds_alternative<game::Arrived>(event)) {
                builder.reseat_camera();
            }
        }
        builder.configure(player.controls.view_settings);
        const scene::Moment moment{client.tick_fraction(), static_cast<float>(frame_s),
                                   player.controls.boom(), 16.0F / 9, client.game_time_s()};
        const std::optional<scene::Scene> scene =
            builder.build(client.game(), client.world(), moment);
        if (scene || !client.game().is_teleporting()) {
            each_scene(scene.value());
        }
    });
}

} // namespace acdream::test
