#include "game/chat/chat.hpp"
#include "game/chat/poses.hpp"
#include "game/movement/movement.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

struct Gesture {
    const char* name;
    protocol::ShortCommand motion; ///< ACE: MotionCommand.
    const char* help;
    const char* words; ///< They follow the character's name in chat.
};

constexpr auto gestures = std::to_array<Gesture>({
    {"wave", 0x87, "Waves.", "waves."},
    {"bow", 0x7D, "Bows.", "bows."},
    {"cheer", 0x4C, "Cheers.", "cheers!"},
    {"beckon", 0x7A, "Beckons.", "beckons."},
    {"clap", 0x7E, "Claps.", "claps."},
    {"cry", 0x7F, "Cries.", "cries."},
    {"laugh", 0x80, "Laughs.", "laughs."},
    {"nod", 0x83, "Nods.", "nods."},
    {"point", 0x84, "Points.", "points."},
    {"no", 0x85, "Shakes the head.", "gives a shake of the head."},
    {"shrug", 0x86, "Shrugs.", "shrugs."},
    {"salute", 0x8A, "Salutes.", "salutes."},
});

cmd::Task strike_pose(Movement& movement, const Objects& objects, Outbox& outbox,
                      const Pose& pose) {
    const Object* player = objects.player();
    const anim::Command stance = player != nullptr ? player->motion.stance : 0;
    if (objects.is_player_dead()) {
        cmd::fail("the dead make no gestures");
    }
    if (stance != 0 && stance != protocol::shorten(protocol::command::stance_peace)) {
        cmd::fail("you cannot make a gesture in a combat stance");
    }
    if (pose.motion != 0) {
        movement.gesture(pose.motion);
    }
    if (!pose.words.empty()) {
        outbox.send(protocol::Act{.text = pose.words, .is_pose = true});
    }
    return movement.until_idle();
}

cmd::Task make_gesture(Movement& movement, const Objects& objects, Outbox& outbox,
                       protocol::ShortCommand motion) {
    const char* words = std::ranges::find(gestures, motion, &Gesture::motion)->words;
    return strike_pose(movement, objects, outbox, {motion, words});
}

cmd::Task strike_listed_pose(Movement& movement, const Objects& objects, const Poses& poses,
                             const Character& character, Outbox& outbox, std::string_view typed) {
    constexpr std::int32_t female = 2;
    const std::optional<Pose> pose =
        poses.find(typed, character.sheet.number(protocol::property::int_gender) == female);
    if (!pose) {
        cmd::fail(fmt::format("there is no pose \"{}\"; /show poses lists them", typed));
    }
    return strike_pose(movement, objects, outbox, *pose);
}

void print_poses(const Poses& poses, Outbox& outbox) {
    outbox.tell("Type one of these between asterisks: " + joined(poses.names(), ", "));
}

} // namespace

std::optional<protocol::ShortCommand> gesture_named(std::string_view name) {
    for (const Gesture& gesture : gestures) {
        if (equal_ignoring_case(gesture.name, name)) {
            return gesture.motion;
        }
    }
    return std::nullopt;
}

void add_gesture_commands(cmd::Table& table) {
    table.begin_topic("Gestures");
    for (const Gesture& gesture : gestures) {
        table.add({.name = gesture.name,
                   .help = gesture.help,
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {gesture.motion}},
                  make_gesture);
    }
    cmd::Argument words = cmd::line("WORDS");
    words.suggest = [](const cmd::Context& context) {
        return context.get<Poses>().names();
    };
    table.add({.name = "pose",
               .help = "Strikes one of the poses that the DAT files list, as *WORDS* does in chat. "
                       "Some, such as sitting, last until you move.",
               .arguments = {words}},
              strike_listed_pose);
    table.add({.name = "sit", .help = "Sits down.", .fixed_values = {"sit"}}, strike_listed_pose);
    table.add({.name = "show poses", .help = "Prints the poses."}, print_poses);
}

} // namespace acdream::game
