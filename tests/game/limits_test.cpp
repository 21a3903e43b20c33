// What a broken or hostile server can send, and what little comes of it.
#include "support/memory_cap.hpp"
#include "support/table.hpp"

#include "acdream/scene/builder.hpp"

#include <cfloat>
#include <cmath>

namespace acdream::test {
namespace {

constexpr ObjectId third_id{0x80000001};

TEST_CASE("objects past the limit are ignored, and their text is cut short", "[game][limits]") {
    Table table;
    const MemoryCap cap;
    protocol::CreateObject creation = Table::creation_of({});
    creation.object.game.name = std::string(65'535, 'x');
    creation.object.game.plural_name = creation.object.game.name;
    for (std::uint32_t number = 0; number < game::Objects::capacity + 100; ++number) {
        creation.object.id = {third_id.value + number};
        table.game.receive(creation);
    }
    CHECK(table.game.objects().all().size() == game::Objects::capacity);
    CHECK(table.game.objects().find(third_id)->name() ==
          std::string(game::Objects::longest_name, 'x'));
    CHECK(table.game.objects().find(creation.object.id) == nullptr);

    table.receive(Table::move_of(other_id));
    CHECK(table.has_moved(other_id));
}

TEST_CASE("an object's long lists, which nothing reads, are not kept", "[game][limits]") {
    Table table;
    protocol::CreateObject creation = Table::creation_of(third_id);
    creation.object.physics.children.emplace(100'000);
    creation.object.game.house_access.emplace().guests = {{1, 1}, {2, 0}};
    table.receive(creation);
    const protocol::ObjectDescription& kept = table.game.objects().find(third_id)->description;
    CHECK_FALSE(kept.physics.children);
    CHECK_FALSE(kept.game.house_access);
}

TEST_CASE("an absurd speed, spin or size changes nothing", "[game][limits]") {
    Table table;
    protocol::CreateObject creation = Table::creation_of(third_id);
    creation.object.physics.velocity = creation.object.physics.spin = glm::vec3{1e9F};
    creation.object.physics.scale = 1e9F;
    table.receive(creation);
    table.receive(protocol::VectorUpdate{third_id, glm::vec3{1e9F}, {}, life, newer});
    const game::Figure& figure = *table.game.objects().find(third_id)->figure;
    CHECK(figure.body.is_grounded());
    CHECK(figure.scale == 1);
    CHECK(figure.effects->spin(1) == Frame{}.rotation);
}

/// One of each message that holds a float, about that object.
std::vector<protocol::ServerMessage> messages_with_numbers(ObjectId id) {
    protocol::CreateObject creation = Table::creation_of(id);
    protocol::PhysicsData& physics = creation.object.physics;
    physics.scale = physics.friction = physics.elasticity = 1.0F;
    physics.translucency = physics.default_script_intensity = 0.5F;
    physics.velocity = physics.acceleration = physics.spin = world_up;
    protocol::PositionUpdate move = Table::move_of(id);
    move.teleport = newer;

    const Position& goal = demo().landmarks.doorstep;
    const protocol::MotionCommands keys{.forward = anim::command::run,
                                        .sidestep = anim::command::sidestep_right,
                                        .turn = anim::command::turn_right,
                                        .forward_speed = 2,
                                        .sidestep_speed = 2,
                                        .turn_speed = 2,
                                        .actions = {{protocol::shorten(protocol::command::wave)}}};
    std::vector<protocol::ServerMessage> messages{
        creation, move, protocol::VectorUpdate{id, world_up, world_up, life, newer},
        protocol::PlayEffect{id, protocol::effect::unhide, 1}};
    for (const protocol::Motion& motion :
         {protocol::Motion{.body = keys},
          {.body = protocol::TurnTo{}},
          {.body = protocol::MoveTo{.cell = goal.cell, .origin = goal.frame.origin}}}) {
        messages.emplace_back(protocol::MotionUpdate{id, life, newer, newer, false, motion});
    }
    return messages;
}

bool is_sound(const Frame& frame) {
    return is_finite(frame.origin) && std::isfinite(glm::length(frame.rotation));
}

/// Whether every body is still somewhere, and all that would be drawn too.
bool survives(const protocol::ServerMessage& message) {
    Table table;
    table.receive(message);
    for (int tick = 0; tick < 4; ++tick) {
        table.game.tick(table.world);
    }
    for (const auto& [id, object] : table.game.objects().all()) {
        if (object.figure && !is_plausible(object.figure->body.position)) {
            return false;
        }
    }
    scene::Builder builder{{.view_distance_m = 10}, table.loader};
    const std::optional<camera::Eye> eye = builder.look(table.game, table.world, {.seconds = 0.1F});
    if (!eye) {
        return true;
    }
    const scene::Scene scene = builder.build_for(*eye, table.game, table.world, {});
    return is_finite(eye->position) && std::ranges::all_of(scene.instances, [](const auto& part) {
               return is_sound(part.frame) && is_finite(part.scale) && std::isfinite(part.opacity);
           });
}

TEST_CASE("no number, at any place in a message, puts anything nowhere", "[game][limits]") {
    const ObjectId id = GENERATE(ObjectId{player_id}, ObjectId{other_id});
    const Table keeps_world_loaded;
    int refused = 0;
    for (const protocol::ServerMessage& message : messages_with_numbers(id)) {
        protocol::EventStream events;
        const Bytes sound = protocol::encode(message, events).bytes;
        // A float starts at an even offset, and the first eight bytes are the kind and the id.
        for (std::size_t at = 8; at + sizeof(float) <= sound.size(); at += 2) {
            for (const float number : {NAN, FLT_MAX, -1e20F}) {
                Bytes bytes = sound;
                std::memcpy(&bytes[at], &number, sizeof number);
                CAPTURE(protocol::name_of(message), at, number);
                try {
                    const bool has_survived = survives(protocol::decode_server_message(bytes));
                    CHECK(has_survived);
                } catch (const DecodeError&) {
                    ++refused;
                }
            }
        }
    }
    CHECK(refused > 40);
}

} // namespace

} // namespace acdream::test
