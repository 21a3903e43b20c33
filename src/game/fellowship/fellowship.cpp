#include "game/fellowship/fellowship.hpp"

#include "game/chat/chat.hpp"

namespace acdream::game {
namespace {

/// Retail allows nine, and some servers more.
constexpr std::size_t max_fellows = 100;

} // namespace

void Fellowship::announce(const std::string& text) const {
    outbox_.tell(text, protocol::ChatType::fellowship);
}

void Fellowship::on_state(const protocol::FellowshipState& state) {
    const bool is_new = !state_;
    state_ = state;
    state_->name = as_one_line(state.name);
    while (state_->fellows.size() > max_fellows) {
        state_->fellows.erase(std::prev(state_->fellows.end()));
    }
    if (is_new) {
        announce(fmt::format("You have {} the fellowship \"{}\". /f speaks to it.",
                             is_led_by_player() ? "founded" : "joined", state_->name));
        outbox_.send(protocol::WatchFellows{true}); // Their vitals are always on the screen.
    }
}

void Fellowship::on_fellow(const protocol::FellowUpdate& update) {
    if (!state_ || (!has(update.id) && state_->fellows.size() >= max_fellows)) {
        return;
    }
    if (!has(update.id)) {
        announce(update.fellow.name + " has joined the fellowship.");
    }
    state_->fellows[update.id.value] = update.fellow;
}

/// ACE itself says who was dismissed.
void Fellowship::on_left(const protocol::FellowLeft& left) {
    if (!has(left.id)) {
        return;
    }
    if (left.id == player_.id) {
        announce("You are no longer in the fellowship.");
        state_.reset();
        return;
    }
    if (!left.was_dismissed) {
        announce(state_->fellows.at(left.id.value).name + " has left the fellowship.");
    }
    state_->fellows.erase(left.id.value);
}

void Fellowship::on_disbanded(const protocol::FellowshipDisbanded& /*disbanded*/) {
    if (std::exchange(state_, std::nullopt)) {
        announce("The fellowship has been disbanded.");
    }
}

std::string_view Fellowship::sharing() const {
    if (!state_->shares_experience) {
        return "Experience is not shared.";
    }
    return state_->shares_evenly ? "Experience is shared evenly."
                                 : "Experience is shared by level.";
}

} // namespace acdream::game
