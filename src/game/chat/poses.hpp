// The poses that the DAT files list, which a player types between asterisks.
#pragma once

#include "dat/catalogues.hpp"

#include "acdream/protocol/movement.hpp"
#include "acdream/world/loader.hpp"

namespace acdream::game {

struct Pose {
    protocol::ShortCommand motion = 0;
    std::string words; ///< They follow the character's name in chat.
};

class Poses {
public:
    explicit Poses(const world::Loader& loader) : loader_{loader} {}

    /// In any letter case.
    [[nodiscard]] std::optional<Pose> find(std::string_view typed, bool is_female) const;

    /// All that can be typed.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    [[nodiscard]] const dat::ChatPoseTable& table() const;

    const world::Loader& loader_;
    mutable std::optional<dat::ChatPoseTable> table_; ///< Read when it is first needed.
};

} // namespace acdream::game
