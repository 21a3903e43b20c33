// Decides when to tell the server where the player is and what it is doing.
#pragma once

#include "acdream/game/driver.hpp"

namespace acdream::game {

class Reporter {
public:
    /// The server has put the player here, and knows it.
    void restart(const Position& position);

    /// Call once a tick, after the player has moved.
    void report(const Object& player, const Drive& drive, Outbox& outbox);

    /// Reports the position now, if it has changed: before a use, or before logging off.
    void flush(const Object& player, Outbox& outbox);

    /// The player makes the gesture when the server passes it on, as everyone else sees it.
    void report_gesture(const Object& player, protocol::MotionAction gesture, Outbox& outbox);

    /// Reports the keys although they have not changed, which ends a walk that the server ordered.
    void report_keys(const Object& player, Outbox& outbox) const;

    /// Where the server last heard that the player is.
    [[nodiscard]] const Position& reported() const { return reported_; }

    // The first three, for a reporter that is used outside a Game.
    void report(const Object& player, const Drive& drive,
                std::vector<protocol::ClientMessage>& messages);
    void flush(const Object& player, std::vector<protocol::ClientMessage>& messages);
    void report_gesture(const Object& player, protocol::MotionAction gesture,
                        std::vector<protocol::ClientMessage>& messages);

private:
    protocol::PositionReport take_report(const Object& player, Outbox& outbox);

    Keys keys_;
    Position reported_;
    Position last_tick_;
    bool was_grounded_ = true;
    int ticks_since_report_ = 0;
    std::uint16_t gesture_count_ = 0;
};

} // namespace acdream::game
