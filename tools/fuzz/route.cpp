// A route. One that is read must also be put in words.
#include "vtank/route.hpp"

#include "fuzz.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    allowing<vtank::FileError>([&] {
        const vtank::Route route = vtank::parse_route(as_text(input), "input");
        for (const vtank::RoutePoint& point : route.points) {
            in_words(point);
        }
    });
}

} // namespace acdream::fuzz
