#include "support/party.hpp"

#include "app/replay/recorder.hpp"
#include "app/script/script_player.hpp"
#include "support/bad_link.hpp"
#include "support/live.hpp"
#include "support/worlds.hpp"

#include "acdream/client/default_character.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

constexpr double party_frame_s = 1.0 / 60;
constexpr double max_login_s = 120;
constexpr double max_script_s = 180;

} // namespace

Party::Party() : assets_{demo_assets().library()}, loader_{assets_, world::Loading::at_once} {}

Party::~Party() {
    for (auto& [name, player] : members_) {
        player->client.log_off(monotonic_seconds());
    }
    const auto has_left = [](const auto& member) {
        return member.second->client.has_ended();
    };
    run_until([&] { return std::ranges::all_of(members_, has_left); }, max_login_s);
}

Player& Party::connect(const std::string& name) {
    const dat::Library& library = assets_.library();
    const client::LoginOptions login{live_address(),
                                     lower_case(name),
                                     environment_variable("ACDREAM_TEST_PASS").value_or("secret"),
                                     client::iterations_of(library),
                                     name,
                                     client::default_character(library)};
    std::unique_ptr<net::Transport> transport =
        std::make_unique<BadLink>(net::open_udp_towards(login.server), link);
    const auto wanted = recordings.extract(name);
    if (const auto file = wanted ? std::optional{wanted.mapped()} : new_live_recording()) {
        app::begin_recording(*file);
        transport = app::recorded(std::move(transport), *file);
    }
    net::Transport& port = *transport;
    // NOLINTNEXTLINE(modernize-make-unique): a Client cannot be moved, so it is made in place.
    members_[name] = std::unique_ptr<Player>{
        new Player{std::move(transport), {port, loader_, login, monotonic_seconds(), 1}}};
    return *members_[name];
}

/// ACE refuses an account for some seconds after it was last in the world.
Player& Party::member(const std::string& name) {
    const double give_up_at = monotonic_seconds() + max_login_s;
    while (!members_.contains(name)) {
        const client::Client& client = connect(name).client;
        run_until(
            [&] {
                return client.has_ended() || (client.is_in_world() && client.game().is_settled());
            },
            max_login_s);
        if (client.has_ended() || !client.is_in_world()) {
            if (monotonic_seconds() > give_up_at) {
                throw std::runtime_error{
                    fmt::format("{} could not log in: {}", name, client.failure())};
            }
            kill(name);
            run_until([] { return false; }, 3);
        }
    }
    return *members_.at(name);
}

void Party::log_off(const std::string& name) {
    client::Client& client = member(name).client;
    client.log_off(monotonic_seconds());
    run_until([&client] { return client.has_ended(); }, max_login_s);
    kill(name);
}

void Party::kill(const std::string& name) {
    members_.erase(name);
}

void Party::run_frame() {
    for (auto& [name, player] : members_) {
        player->advance(monotonic_seconds(), party_frame_s);
    }
    sleep_seconds(party_frame_s);
}

bool Party::run_until(const std::function<bool()>& is_done, double limit_s) {
    const double give_up_at = monotonic_seconds() + limit_s;
    while (!is_done()) {
        if (monotonic_seconds() > give_up_at) {
            return false;
        }
        run_frame();
    }
    return true;
}

void Party::play(const std::vector<std::string>& names, std::string_view script) {
    std::list<app::ScriptPlayer> runners;
    for (const std::string& name : names) {
        Player& player = member(name);
        runners.emplace_back(app::script_from_text(script, name), player.client, player.controls);
    }
    const auto have_finished = [&runners] {
        for (app::ScriptPlayer& runner : runners) {
            runner.advance(monotonic_seconds());
        }
        runners.remove_if([](const app::ScriptPlayer& runner) { return runner.has_finished(); });
        return runners.empty();
    };
    if (!run_until(have_finished, max_script_s)) {
        throw std::runtime_error{fmt::format("\"{}\" did not finish", script)};
    }
}

} // namespace acdream::test
