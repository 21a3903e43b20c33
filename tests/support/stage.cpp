#include "stage.hpp"

#include "bad_link.hpp"
#include "live.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <random>

namespace acdream::test {
namespace {

constexpr std::uint16_t default_port = 9000;
constexpr double simulated_step_s = 1.0 / 50;
constexpr double live_step_s = 0.005;
constexpr double login_limit_s = 60;
constexpr protocol::DatIterations final_iterations{.portal = 2072, .cell = 982, .language = 994};

std::string letters_for(std::uint32_t number) {
    constexpr std::uint32_t alphabet = 26;
    std::string letters;
    for (int i = 0; i < 7; ++i, number /= alphabet) {
        letters += static_cast<char>('a' + number % alphabet);
    }
    return letters;
}

protocol::CreateCharacter plain_character() {
    protocol::CreateCharacter creation{
        .looks = {.shirt_colour = 1, .trousers_colour = 1, .footwear_colour = 1},
        .attributes = {.strength = 60,
                       .endurance = 50,
                       .coordination = 40,
                       .quickness = 95,
                       .focus = 20,
                       .self = 30}};
    creation.skills[protocol::skill_id::run] = protocol::Training::trained;
    creation.skills[protocol::skill_id::jump] = protocol::Training::specialised;
    return creation;
}

} // namespace

bool has_live_host() {
    return environment_variable("ACDREAM_TEST_HOST").has_value();
}

std::vector<Host> available_hosts() {
    return has_live_host() ? std::vector{Host::embedded, Host::live} : std::vector{Host::embedded};
}

Position at(std::string_view location, float heading_deg) {
    Position position = parse_location(location).value();
    position.frame.rotation = rotation_from_heading(heading_deg);
    return position;
}

server::WorldDescription cottage_world() {
    using server::ObjectKind;
    return {.dat_iterations = final_iterations,
            .start = at("0xA9B40031 [155.429 18.981 94.005]", 180),
            .objects = {{.kind = ObjectKind::door,
                         .name = "Door",
                         .setup = {0x0200024F},
                         .motion_table = {0x09000016},
                         .position = at("0xA9B40170 [155.4294 15.6993 94]", 180)},
                        {.kind = ObjectKind::villager,
                         .name = "Villager",
                         .setup = server::player_setup,
                         .motion_table = server::player_motion_table,
                         .position = at("0xA9B40031 [148 21 94.005]", 90)},
                        {.kind = ObjectKind::portal,
                         .name = "Portal to the Cellar",
                         .setup = {0x02000101},
                         .position = at("0xA9B40032 [164 34 94]"),
                         .destination = at("0xA9B40174 [160 7.5 90.006]")}}};
}

const protocol::ObjectDescription& Bot::object(std::string_view name) const {
    const auto found = std::find_if(objects.rbegin(), objects.rend(),
                                    [&](const auto& known) { return known.game.name == name; });
    if (found == objects.rend()) {
        throw std::runtime_error{fmt::format("the bot knows of nothing named {}", name)};
    }
    return *found;
}

Stage::Stage(Host host, server::WorldDescription world, std::uint32_t network_seed)
    : host_{host}, network_{network_seed} {
    if (host == Host::live) {
        address_ = live_address();
        now_ = monotonic_seconds();
        next_name_ = std::random_device{}();
        return;
    }
    address_ = {net::loopback_host, default_port};
    server::Ports ports{network_.open(address_), network_.open(net::second_port_of(address_))};
    server_ = std::make_unique<server::Server>(std::move(ports), std::move(world));
}

Stage::~Stage() {
    if (host_ == Host::embedded) {
        return;
    }
    for (Bot& bot : bots_) {
        bot.session.log_off(now_);
    }
    const auto has_ended = [](const Bot& bot) {
        return bot.session.has_ended();
    };
    run_until([&] { return std::all_of(bots_.begin(), bots_.end(), has_ended); });
}

client::LoginOptions Stage::newcomer() {
    const std::string letters = letters_for(next_name_++);
    return {.server = address_,
            .account = environment_variable("ACDREAM_TEST_USER").value_or("test") + letters,
            .password = environment_variable("ACDREAM_TEST_PASS").value_or("-p:a b"),
            .dat_iterations = final_iterations,
            .character = "Bot" + letters,
            .creation = plain_character()};
}

Bot& Stage::connect(const client::LoginOptions& options) {
    std::unique_ptr<net::Transport> transport =
        host_ == Host::live ? net::open_udp_towards(address_) : network_.open();
    if (host_ == Host::live) {
        transport = std::make_unique<BadLink>(std::move(transport), live_link_);
    }
    client::Session session{*transport, options, now_};
    return bots_.emplace_back(Bot{std::move(transport), std::move(session)});
}

Bot& Stage::enter(const client::LoginOptions& options) {
    Bot& bot = connect(options);
    run_until([&] { return bot.session.has_ended() || !bot.objects.empty(); }, login_limit_s);
    bot.session.send(protocol::FinishedLoading{});
    if (bot.session.has_ended() || !await<protocol::StateUpdate>(bot, bot.id(), login_limit_s)) {
        throw std::runtime_error{"the bot did not enter the world: " + bot.session.failure()};
    }
    return bot;
}

std::string Stage::failure_of(const client::LoginOptions& options) {
    const client::Session& session = connect(options).session;
    run_until([&] { return session.has_ended() || session.has_entered_world(); }, login_limit_s);
    return session.failure();
}

void Stage::kill(const Bot& bot) {
    bots_.remove_if([&](const Bot& each) { return &each == &bot; });
}

void Stage::place(Bot& bot, const Position& position) {
    bot.heard.clear();
    bot.session.send(protocol::AutonomousPosition{.report = {.position = position}});
    if (!await<protocol::PositionUpdate>(bot, bot.id())) {
        throw std::runtime_error{"the server refused " + format_location(position)};
    }
}

bool Stage::run_until(const std::function<bool()>& is_done, double limit_s) {
    const double deadline = now_ + limit_s;
    while (!is_done()) {
        if (now_ >= deadline) {
            return false;
        }
        step();
    }
    return true;
}

void Stage::run_for(double seconds) {
    run_until([] { return false; }, seconds);
}

void Stage::step() {
    for (Bot& bot : bots_) {
        bot.session.flush(now_);
    }
    if (host_ == Host::live) {
        sleep_seconds(live_step_s);
        now_ = monotonic_seconds();
    } else {
        now_ += simulated_step_s;
        server_->advance(now_);
    }
    for (Bot& bot : bots_) {
        for (protocol::ServerMessage& message : bot.session.receive(now_)) {
            if (const auto* create = std::get_if<protocol::CreateObject>(&message)) {
                bot.objects.push_back(create->object);
            }
            bot.heard.push_back(std::move(message));
        }
    }
}

} // namespace acdream::test
