// A message can be about an object whose model, parent or cell is not there yet, or no longer.
// These tests take their messages and commands from the tables, so a new feature joins by itself.
#include "command/shell.hpp"
#include "game/features.hpp"
#include "support/message_maker.hpp"
#include "support/table.hpp"

#include "acdream/client/client.hpp"
#include "acdream/net/listener.hpp"
#include "acdream/net/memory_network.hpp"
#include "acdream/scene/builder.hpp"

#include <set>

namespace acdream::test {
namespace {

/// The demo's one table of effects, which has the sparks of an arrival.

void finish_loading(world::Loader& loader) {
    while (loader.waiting_count() > 0) {
        loader.finish_one(0);
    }
}

TEST_CASE("an effect straight after a change of look plays once the model has come", "[game]") {
    const bool has_own_table = GENERATE(false, true);
    protocol::CreateObject creation = Table::creation_of(other_id);
    const DataId effect_table =
        demo_assets().library().find<dat::Setup>(DataId{0x02000001}).value().default_script_table;
    creation.object.physics.effect_table =
        has_own_table ? std::optional{effect_table} : std::nullopt;
    const std::array<protocol::AnyMessage, 3> changes{
        protocol::AppearanceUpdate{other_id, {}, life, newer},
        protocol::RebuildObject{creation.object}, creation};
    const std::size_t change = GENERATE(0, 1, 2);
    CAPTURE(has_own_table, change);

    world::Loader loader{demo_assets(), world::Loading::on_cue};
    const world::World world = world_around(demo_assets(), landblock_of(Table::start().cell));
    game::Game game{loader};
    const auto run_ticks = [&](int count) {
        for (int tick = 0; tick < count; ++tick) {
            game.tick(world);
            finish_loading(loader);
        }
    };
    game.handle(creation);
    run_ticks(2);
    const game::Object& other = *game.objects().find(other_id);
    REQUIRE(other.figure);

    game.handle(changes.at(change));
    game.handle(protocol::PlayEffect{other_id, protocol::effect::unhide});
    game.tick(world);
    CHECK(other.figure->effects->emitters().empty());
    run_ticks(4);
    CHECK_FALSE(other.figure->effects->emitters().empty());
}

/// A command of the game's with made-up arguments, giving its things by id as a panel does.
cmd::Call some_call(MessageMaker& maker) {
    const std::span commands = game::all_features().commands.all();
    const cmd::Command* command = nullptr;
    while (command == nullptr || command->is_group()) {
        command = &commands[maker.below(commands.size())];
    }
    cmd::Call call{command->name};
    for (const cmd::Argument& argument : command->arguments) {
        if (argument.is_optional && maker.one_in(3)) {
            break;
        }
        if (!argument.choices.empty()) {
            call.arguments.push_back(maker.one_of(argument.choices).value);
        } else if (argument.lookup && !maker.one_in(4)) {
            call.arguments.emplace_back(maker.some_object());
        } else if (argument.lookup || argument.kind == cmd::Value::Kind::text) {
            call.arguments.emplace_back(maker.text(argument.name));
        } else {
            call.arguments.emplace_back(maker.below(100));
        }
    }
    return call;
}

/// A game that gets messages and commands at random, and whose loader is slow.
class Muddle {
public:
    explicit Muddle(std::uint32_t seed) : maker_{seed} {
        game_.handle(protocol::YouAre{MessageMaker::player});
    }

    void step(const protocol::MessageRow& row) {
        // Without fresh objects, most other messages would be about nothing.
        if (maker_.one_in(5)) {
            protocol::CreateObject creation = Table::creation_of(maker_.some_object());
            creation.object.physics.counters = {.instance = 1};
            game_.handle(creation);
        }
        // A server names the player once, and after that only by mistake.
        if (*row.type != typeid(protocol::YouAre) || maker_.one_in(10)) {
            game_.handle(maker_.make(row));
        }
        if (maker_.one_in(4)) {
            game_.shell().start_in_background(some_call(maker_));
        }
        while (loader_.waiting_count() > 0 && !maker_.one_in(4)) {
            loader_.finish_one(maker_.below(loader_.waiting_count()));
        }
        if (maker_.one_in(2)) {
            run_frame();
        }
    }

    int frames_in_control = 0;
    int frames_with_model_awaited = 0;

private:
    void run_frame() {
        game_.refresh_obstacles();
        if (const std::optional<Position> place = game_.whereabouts()) {
            world_.keep_around(landblock_of(place->cell), 1, loader_);
        }
        game_.tick(world_);
        frames_in_control += game_.phase() == game::Phase::playing && game_.player() != nullptr;
        for (const auto& [id, object] : game_.objects().all()) {
            frames_with_model_awaited += object.figure && !object.model;
            if (object.figure && !is_finite(object.figure->body.position.frame.origin)) {
                FAIL("object " << to_string(id) << " is nowhere");
            }
        }
        if (const auto eye = builder_.look(game_, world_, {.seconds = game::tick_s})) {
            builder_.build_for(*eye, game_, world_, {});
        }
        protocol::ActionStream actions;
        for (const protocol::AnyMessage& message : game_.take_all_messages()) {
            protocol::encode_for_server(message, actions);
        }
    }

    MessageMaker maker_;
    world::Loader loader_{demo_assets(), world::Loading::on_cue};
    world::World world_;
    game::Game game_{loader_};
    scene::Builder builder_{{.view_distance_m = 10}, loader_};
};

/// ACDREAM_TEST_SEEDS asks for a longer search.
std::uint32_t seed_count(std::uint32_t usual) {
    const char* asked = std::getenv("ACDREAM_TEST_SEEDS");
    return asked != nullptr ? static_cast<std::uint32_t>(std::stoul(asked)) : usual;
}

std::vector<const protocol::MessageRow*> shuffled_messages(MessageMaker& maker) {
    std::vector<const protocol::MessageRow*> rows = handled_server_messages();
    for (std::size_t left = rows.size(); left > 1; --left) {
        std::swap(rows[left - 1], rows[maker.below(left)]);
    }
    return rows;
}

TEST_CASE("the game takes every message in any order while loading lags", "[game][order]") {
    constexpr int rounds = 5;
    // While this is held the landblocks stay in the cache, so a load costs next to nothing.
    const world::World cached = world_around(demo_assets(), landblock_of(Table::start().cell));
    int frames_in_control = 0;
    int frames_with_model_awaited = 0;
    for (std::uint32_t seed = 1; seed <= seed_count(60); ++seed) {
        CAPTURE(seed);
        Muddle muddle{seed};
        MessageMaker shuffler{seed};
        for (int round = 0; round < rounds; ++round) {
            for (const protocol::MessageRow* row : shuffled_messages(shuffler)) {
                CAPTURE(round, row->ace_name);
                muddle.step(*row);
            }
        }
        frames_in_control += muddle.frames_in_control;
        frames_with_model_awaited += muddle.frames_with_model_awaited;
    }
    // The run must have reached the states that it is there to try.
    CHECK(frames_in_control > 1000);
    CHECK(frames_with_model_awaited > 1000);
}

/// Mostly the next step of a login, so that the other messages meet every state of the session.
protocol::AnyMessage next_step_of_login(const client::Session& session, MessageMaker& maker) {
    using State = client::SessionState;
    if (session.state() == State::connecting) {
        return protocol::DatQuery{};
    }
    if (session.state() == State::checking_dats && maker.one_in(2)) {
        return protocol::DatCheckDone{};
    }
    if (session.state() == State::checking_dats) {
        return protocol::CharacterList{{{MessageMaker::player, "Ann"}}, 1, "ann"};
    }
    return protocol::ReadyToEnter{};
}

TEST_CASE("a login takes every message in any order, and says why if it ends", "[client][order]") {
    const net::Address address{net::loopback_host, 9000};
    world::Loader loader{demo_assets(), world::Loading::on_cue};
    std::set<client::SessionState> states_seen;
    for (std::uint32_t seed = 1; seed <= seed_count(60); ++seed) {
        CAPTURE(seed);
        MessageMaker maker{seed};
        net::MemoryNetwork network;
        const std::array ports{network.open(address), network.open(second_port_of(address)),
                               network.open()};
        net::Listener server{*ports[0], *ports[1], seed, 0};
        client::Client client{*ports[2], loader, {address, "ann", "secret"}, 0};
        std::optional<net::PeerId> peer;
        protocol::EventStream events;
        double now = 0;
        const auto exchange = [&](const protocol::AnyMessage& message) {
            now += game::tick_s;
            for (const net::PeerEvent& event : server.receive(now)) {
                peer = event.kind == net::PeerEvent::Kind::connected ? event.peer : peer;
            }
            if (peer) {
                const auto encoded = protocol::encode_for_client(message, events);
                server.send(*peer, encoded.bytes, encoded.queue);
            }
            server.flush(now);
            client.advance(now);
            states_seen.insert(client.session().state());
        };
        for (const protocol::MessageRow* row : shuffled_messages(maker)) {
            CAPTURE(row->ace_name);
            exchange(next_step_of_login(client.session(), maker));
            exchange(maker.make(*row));
        }
        CHECK(client.session().skipped().malformed == 0);
        CHECK(client.has_ended() == !client.failure().empty());
    }
    CHECK(states_seen.contains(client::SessionState::in_world));
    CHECK(states_seen.contains(client::SessionState::failed));
}

} // namespace
} // namespace acdream::test
