// Players who are known by name, and who need not be in sight.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

struct Person {
    ObjectId id;
    std::string name;
};

using ListPeople = std::vector<Person> (*)(const cmd::Context&);

/// One of those in the list. `if_missing` follows any other name, as in "is not your fellow".
cmd::Argument person_argument(std::string name, ListPeople list, const char* if_missing);

} // namespace acdream::game
