// A motion table, with its animations read as they are first needed.
#pragma once

#include "acdream/dat/animation.hpp"
#include "acdream/dat/library.hpp"

#include <map>
#include <memory>

namespace acdream::anim {

/// The low half of a motion or stance, which is unique and is all that servers send. 0 is none.
using Command = std::uint16_t;

namespace command {
inline constexpr Command ready = 0x03;
inline constexpr Command walk = 0x05;
inline constexpr Command run = 0x07;
inline constexpr Command turn_right = 0x0D;
inline constexpr Command sidestep_right = 0x0F;
inline constexpr Command dead = 0x11;
inline constexpr Command falling = 0x15;
} // namespace command

/// For the main thread only. Each look-up gives null if the table has no such thing.
class MotionSet {
public:
    MotionSet(dat::Library library, dat::MotionTable table);

    [[nodiscard]] Command default_stance() const;
    [[nodiscard]] Command default_motion(Command stance) const;

    [[nodiscard]] const dat::Motion* cycle(Command stance, Command motion) const;
    [[nodiscard]] const dat::Motion* modifier(Command stance, Command motion) const;

    /// What plays once between two motions. `to` may also be an action or another stance.
    [[nodiscard]] const dat::Motion* link(Command stance, Command from, Command to) const;

    /// One that is missing or damaged is logged once.
    const dat::Animation* animation(DataId id);

private:
    dat::Library library_;
    dat::MotionTable table_;
    std::map<DataId, std::optional<dat::Animation>> animations_;
};

/// Shares one MotionSet among all the objects that use a table.
class MotionSets {
public:
    explicit MotionSets(dat::Library library) : library_{std::move(library)} {}

    /// Null, with one line in the log, if the table is missing or damaged.
    std::shared_ptr<MotionSet> find(DataId table);

    /// A set that does nothing but loop one animation.
    std::shared_ptr<MotionSet> looping(DataId animation);

private:
    dat::Library library_;
    std::map<DataId, std::weak_ptr<MotionSet>> sets_;
};

} // namespace acdream::anim
