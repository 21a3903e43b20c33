// A script, and the text of a place.
#include "acdream/app/script.hpp"

#include "fuzz.hpp"

#include "acdream/app/failure.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    allowing<app::Failure>([&] { app::parse_script(as_text(input), "input"); });
    parse_location(as_text(input));
}

} // namespace acdream::fuzz
