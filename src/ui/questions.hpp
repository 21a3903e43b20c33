// The one way in which the interface asks before something is lost or spent. Commands never ask, so
// a script or a typed line goes straight on.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

struct Question {
    const char* title = "";
    std::string text;
    std::string_view yes;
    std::string_view no;
    cmd::Call call; ///< It is given if the answer is yes.
};

class Questions {
public:
    /// It replaces any that is showing.
    void ask(Question question) { own_ = std::move(question); }

    /// For Escape. Returns whether there was one of ours to cancel.
    bool cancel() { return std::exchange(own_, std::nullopt).has_value(); }

    /// Ours, or else the oldest of the game's.
    void show(const View& view);

private:
    void show_own(const View& view, const Question& question);
    void show_prompt(const View& view);

    std::optional<Question> own_;
    double no_prompt_at_ = 0;
};

void ask_to_drop(const View& view, const game::Object& item, std::optional<int> amount = {});

/// It asks only if the item would leave the player's packs.
void move_or_ask(const View& view, const game::Object& item, ObjectId to, std::uint32_t place = 0);

void ask_to_give(const View& view, const game::Object& item, const game::Object& recipient,
                 std::optional<int> amount = {});

} // namespace acdream::ui
