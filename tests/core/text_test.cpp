#include "support/catch.hpp"

#include "acdream/core/text.hpp"

namespace acdream {
namespace {

TEST_CASE("a number must fill its text and be finite", "[core]") {
    CHECK(parse_float("+1.5") == 1.5F);
    CHECK(parse_hex("0Xa9B4") == 0xA9B4U);
    for (const char* text : {"", "1,5", "1.5m", "inf", "nan", "1e99", "+-1"}) {
        CHECK_FALSE(parse_float(text));
    }
    CHECK_FALSE(parse_unsigned("-1"));
    CHECK_FALSE(parse_hex("0x123456789"));
}

TEST_CASE("Windows-1252 becomes UTF-8", "[core]") {
    CHECK(utf8_from_windows_1252("caf\xE9 \x80\x92") == "caf\u00E9 \u20AC\u2019");
}

TEST_CASE("printed text cannot start a new line or drive the terminal", "[core]") {
    CHECK(printable("a\nb\x1B[2J") == "a b [2J");
}

} // namespace
} // namespace acdream
