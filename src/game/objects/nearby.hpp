// Finding objects round the player, and naming them in commands.
#pragma once

#include "command/argument.hpp"

#include "acdream/game/objects.hpp"

namespace acdream::game {

/// From the player to an object. Both must stand in the world.
float distance_to(const Objects& objects, const Object& object);

/// Of the visible objects other than the player. These are null if there is none.
const Object* nearest_where(const Objects& objects, float within_m,
                            const std::function<bool(const Object&)>& is_wanted);
const Object* nearest_named(const Objects& objects, std::string_view name);

/// Within a short walk.
const Object* nearest_usable(const Objects& objects);

using ObjectList = std::vector<const Object*>;

/// The visible objects other than the player, nearest first.
ObjectList objects_in_sight(const Objects& objects);

/// For messages about an object that may be gone.
std::string name_of(const Objects& objects, ObjectId id);

/// An argument that names one of the candidates, in any letter case and with or without its
/// material. It waits a few seconds for one, because a corpse or a gift comes later than what
/// causes it. It never names the same object as the argument before it.
cmd::Argument object_argument(std::string name, ObjectList (*candidates)(const cmd::Context&));

/// The same for the objects in sight.
cmd::Argument object_in_sight(std::string name);
cmd::Argument player_in_sight();

} // namespace acdream::game
