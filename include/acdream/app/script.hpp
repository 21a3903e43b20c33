// Scripts as the first release read them. The variant takes no more steps: a newer command is
// refused here, as it was then.
#pragma once

#include "acdream/app/controls.hpp"

#include <filesystem>

namespace acdream::app {

namespace step {

struct Wait {
    double seconds = 0;
};

struct Press {
    Action action;
};

struct Release {
    Action action;
};

struct Hold {
    Action action;
    double seconds = 0;
};

struct Orbit {
    float angle_rad = 0;
    double seconds = 0;
};

struct Use {
    std::string name;
};

struct Screenshot {
    std::filesystem::path file;
};

/// Moves an item, and waits for the server's word.
struct Handle {
    enum class Verb { take, drop, equip, unequip, give, move, split };

    Verb verb = Verb::take;
    std::string item;
    std::string receiver;     ///< Of `give` and `move`.
    std::uint32_t amount = 0; ///< Of `split`.
};

struct Select {
    std::string name;
    bool examines = false;
};

/// Fights until the foe is dead.
struct Attack {
    std::string name;
    std::optional<protocol::AttackHeight> height;
};

struct Raise {
    std::string stat;
};

enum class Show { inventory, sheet };

} // namespace step

using Step = std::variant<step::Wait, step::Press, step::Release, step::Hold, game::Face,
                          game::GoTo, camera::Boom, camera::SettingChange, step::Orbit, game::Say,
                          step::Use, step::Screenshot, step::Handle, step::Select, step::Attack,
                          step::Raise, step::Show, game::TakeAll, game::Answer, game::SetPower>;

struct ScriptLine {
    std::string place; ///< As in "walk.txt line 3".
    Step step;
};

using Script = std::vector<ScriptLine>;

/// Checks the whole text. Throws Failure, naming the first bad line.
Script parse_script(std::string_view text, std::string_view source_name);

/// "-" is standard input. Throws Failure.
Script read_script(const std::filesystem::path& file);

} // namespace acdream::app
