// All our text is UTF-8. But on Windows, GCC 12 makes a std::filesystem::path from a string with
// mbrtowc, which takes each byte for a letter. The linker sends those calls here.
#include "core/platform/windows.hpp"

#include <algorithm>
#include <bit>
#include <utility>

/// A character beyond 16 bits comes in two calls, and `low_half` keeps the second until then.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker looks for this name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t available,
                                      int* low_half) {
    constexpr std::size_t half_of_longest = 2;
    if (*low_half != 0) {
        *letter = static_cast<wchar_t>(std::exchange(*low_half, 0));
        return half_of_longest;
    }
    const std::size_t announced = std::countl_one(static_cast<std::uint8_t>(*bytes));
    const std::size_t size = std::clamp<std::size_t>(announced, 1, available);
    const std::wstring wide = acdream::widened({bytes, size});
    *letter = wide.front();
    if (IS_SURROGATE_PAIR(wide.front(), wide.back())) {
        *low_half = wide.back();
        return half_of_longest;
    }
    return size;
}
