// A script, and the text of a place.
#include "app/script/script_player.hpp"
#include "fuzz.hpp"

#include "acdream/app/failure.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    allowing<app::Failure>([&] { app::script_from_text(as_text(input), "input"); });
    parse_location(as_text(input));
}

} // namespace acdream::fuzz
