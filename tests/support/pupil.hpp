// A player on the embedded server who has just had one of Larkmead's lessons.
#pragma once

#include "support/playtest.hpp"

#include "acdream/app/failure.hpp"

namespace acdream::test {

struct Pupil {
    /// Orrin, Fen or Garth, whose shop is left open.
    explicit Pupil(std::string_view teacher) {
        playtest.frame_s = 1.0 / 30;
        play(fmt::format("use {}\nanswer yes\nwait 1", teacher));
    }

    /// Returns the lines of chat that came meanwhile, with "|" after each.
    std::string play(std::string_view script) {
        player.chat.clear();
        playtest.play(player, fmt::format("{}\nwait 0.1", script));
        std::string lines;
        for (const std::string& line : player.chat) {
            lines += line + "|";
        }
        return lines;
    }

    /// Empty if it does not fail.
    std::string failure_of(std::string_view script) {
        try {
            play(script);
            return "";
        } catch (const app::Failure& failure) {
            return failure.what();
        }
    }

    /// From Orrin's scrolls.
    void learn(std::initializer_list<std::string_view> spells) {
        for (const std::string_view spell : spells) {
            play(fmt::format("buy Scroll of {0}\nuse Scroll of {0}\nuse Orrin", spell));
        }
    }

    [[nodiscard]] const game::Game& game() const { return player.client.game(); }

    Playtest playtest{"0x7F7F003A [171 35 20]"};
    Player& player = playtest.join();
};

} // namespace acdream::test
