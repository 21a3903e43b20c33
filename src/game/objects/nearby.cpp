#include "game/objects/nearby.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <limits>

namespace acdream::game {
namespace {

constexpr float short_walk_m = 15;
constexpr double patience_for_object_s = 5;

bool is_in_sight(const Objects& objects, const Object& object) {
    const Object* player = objects.player();
    return player != nullptr && player->figure && &object != player && object.is_visible();
}

/// A call that has been written out as a line names its objects so.
bool has_number(const Object& object, std::string_view number) {
    return std::to_string(object.id().value) == number;
}

bool has_full_name(const Object& object, std::string_view name) {
    return equal_ignoring_case(object.full_name(), trim(name));
}

/// Many of retail's signs have a space after their name.
bool has_name(const Object& object, std::string_view name) {
    return equal_ignoring_case(trim(object.name()), trim(name)) || has_full_name(object, name);
}

} // namespace

float distance_to(const Objects& objects, const Object& object) {
    return glm::length(
        offset(objects.player()->figure->body.position, object.figure->body.position));
}

const Object* nearest_where(const Objects& objects, float within_m,
                            const std::function<bool(const Object&)>& is_wanted) {
    const Object* nearest = nullptr;
    for (const auto& [id, object] : objects.all()) {
        if (!is_wanted(object) || !is_in_sight(objects, object)) {
            continue;
        }
        const float distance_m = distance_to(objects, object);
        if (distance_m < within_m) {
            within_m = distance_m;
            nearest = &object;
        }
    }
    return nearest;
}

const Object* nearest_named(const Objects& objects, std::string_view name) {
    return nearest_where(objects, std::numeric_limits<float>::max(),
                         [name](const Object& object) { return has_name(object, name); });
}

const Object* nearest_usable(const Objects& objects) {
    return nearest_where(objects, short_walk_m, [](const Object& object) {
        return object.is_usable() && object.is_selectable();
    });
}

ObjectList objects_in_sight(const Objects& objects) {
    std::vector<std::pair<float, ObjectId>> by_distance;
    for (const auto& [id, object] : objects.all()) {
        if (is_in_sight(objects, object)) {
            by_distance.emplace_back(distance_to(objects, object), id);
        }
    }
    std::ranges::sort(by_distance);
    ObjectList found;
    for (const auto& [distance_m, id] : by_distance) {
        found.push_back(objects.find(id));
    }
    return found;
}

std::string name_of(const Objects& objects, ObjectId id) {
    const Object* object = objects.find(id);
    return object != nullptr ? object->full_name() : "something that is gone";
}

cmd::Argument object_argument(std::string name, ObjectList (*candidates)(const cmd::Context&)) {
    const auto find = [candidates](const cmd::Context& context, std::string_view wanted,
                                   std::span<const cmd::Value> earlier) {
        // "Mace" is a plain one before it is a Steel Mace.
        const ObjectList objects = candidates(context);
        for (const auto matches : {has_full_name, has_name, has_number}) {
            for (const Object* object : objects) {
                const bool is_taken =
                    !earlier.empty() && earlier.back() == cmd::Value{object->id()};
                if (!is_taken && matches(*object, wanted)) {
                    return std::optional{object->id().value};
                }
            }
        }
        return std::optional<std::uint32_t>{};
    };
    const auto describe_missing = [](std::string_view wanted) {
        return fmt::format("there is no \"{}\" for that", wanted);
    };
    const auto suggest = [candidates](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const Object* object : candidates(context)) {
            names.push_back(object->full_name());
        }
        return names;
    };
    return cmd::named(std::move(name), {find, describe_missing, patience_for_object_s}, suggest);
}

cmd::Argument player_in_sight() {
    return object_argument("PLAYER", [](const cmd::Context& context) {
        ObjectList players = objects_in_sight(context.get<Objects>());
        std::erase_if(players, [](const Object* object) {
            return !object->has_flag(protocol::description_flag::player);
        });
        return players;
    });
}

cmd::Argument object_in_sight(std::string name) {
    return object_argument(std::move(name), [](const cmd::Context& context) {
        return objects_in_sight(context.get<Objects>());
    });
}

} // namespace acdream::game
