// The fellowship that the player is in.
#pragma once

#include "game/features.hpp"
#include "game/objects/changes.hpp"
#include "protocol/fellowship.hpp"

namespace acdream::game {

class Fellowship {
public:
    Fellowship(const PlayerId& player, Outbox& outbox) : player_{player}, outbox_{outbox} {}

    void on_state(const protocol::FellowshipState& state);
    void on_fellow(const protocol::FellowUpdate& update);
    void on_left(const protocol::FellowLeft& left);
    void on_disbanded(const protocol::FellowshipDisbanded& disbanded);

    /// Null if the player is in none.
    [[nodiscard]] const protocol::FellowshipState* state() const {
        return state_ ? &*state_ : nullptr;
    }

    [[nodiscard]] bool has(ObjectId id) const {
        return state_ && state_->fellows.contains(id.value);
    }
    [[nodiscard]] bool is_led_by_player() const { return state_ && state_->leader == player_.id; }

    /// One who is in none may, by founding one.
    [[nodiscard]] bool may_recruit() const {
        return !state_ || state_->is_open || is_led_by_player();
    }

    /// A sentence on how experience is shared. There must be a fellowship.
    [[nodiscard]] std::string_view sharing() const;

private:
    void announce(const std::string& text) const;

    const PlayerId& player_;
    Outbox& outbox_;
    std::optional<protocol::FellowshipState> state_;
};

} // namespace acdream::game
