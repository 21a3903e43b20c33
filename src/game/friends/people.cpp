#include "game/friends/people.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {

cmd::Argument person_argument(std::string name, ListPeople list, const char* if_missing) {
    const auto find =
        [list](const cmd::Context& context, std::string_view typed,
               std::span<const cmd::Value> /*earlier*/) -> std::optional<std::uint32_t> {
        for (const Person& person : list(context)) {
            if (equal_ignoring_case(person.name, typed)) {
                return person.id.value;
            }
        }
        return std::nullopt;
    };
    const auto describe_missing = [if_missing](std::string_view typed) {
        return fmt::format("\"{}\" {}", typed, if_missing);
    };
    const auto suggest = [list](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const Person& person : list(context)) {
            names.push_back(person.name);
        }
        return names;
    };
    return cmd::named(std::move(name), {find, describe_missing}, suggest);
}

} // namespace acdream::game
