// Words for the numbers by which a server refuses.
#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

namespace acdream::game {
namespace {

struct Wording {
    std::uint32_t code;
    std::string_view text; ///< One that starts with a space follows a name.
};

constexpr std::array<Wording, 27> wordings{{
    {0x001D, "You are too busy."},
    {0x001E, " is too busy to accept gifts."},
    {0x0024, "You cannot jump while in the air."},
    {0x0029, "That cannot be moved."},
    {0x002A, "You cannot carry that much."},
    {0x002B, " cannot carry any more."},
    {0x0036, "That was cancelled."},
    {0x0037, "It is no longer there."},
    {0x0039, "You cannot get there."},
    {0x003A, "You cannot do that while dead."},
    {0x003D, "You charged too far."},
    {0x003E, "You are too tired."},
    {0x03EF, " is not accepting gifts now."},
    {0x03F2, "There is no room there."},
    {0x03F3, "Something else is worn there."},
    {0x0420, "Your level is too low."},
    {0x0426, "That item cannot leave you."},
    {0x0468, "Your skill is too low."},
    {0x046A, " does not know what to do with that."},
    {0x048F, "Answer the last question first."},
    {0x0498, "You have moved too far."},
    {0x04A7, "You have been teleported too recently."},
    {0x04CD, "That was not accepted."},
    {0x04CE, " is busy. Try again in a moment."},
    {0x04CF, " cannot accept a stack."},
    {0x04EB, "You cannot do that while in the air."},
    {0x052B, "That person is not available."},
}};

} // namespace

std::string notice_text(std::uint32_t code, std::string_view argument) {
    for (const Wording& wording : wordings) {
        if (wording.code == code) {
            const std::string_view name = argument.empty() ? "That one" : argument;
            return fmt::format("{}{}", wording.text.starts_with(' ') ? name : "", wording.text);
        }
    }
    return std::string{trim(fmt::format("The server gave notice 0x{:04X}. {}", code, argument))};
}

} // namespace acdream::game
