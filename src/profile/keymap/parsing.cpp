#include "profile/keymap/keymap.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace acdream::profile {
namespace {

/// Retail's own file has about 300.
constexpr std::size_t max_bindings = 5000;

/// Words, quoted strings and brackets. A # begins a comment.
class KeymapTokens {
public:
    KeymapTokens(std::string_view text, std::string_view file_name)
        : rest_{text}, file_name_{file_name} {}

    bool is_at_end() {
        skip_spaces();
        return rest_.empty();
    }

    bool take_if(char bracket) {
        if (is_at_end()) {
            refuse("the file ends too soon; a ] may be missing");
        }
        const bool is_next = rest_.front() == bracket;
        rest_.remove_prefix(is_next ? 1 : 0);
        return is_next;
    }

    void open() {
        if (!take_if('[')) {
            refuse("a [ is missing");
        }
    }

    std::string word() {
        if (take_if('[') || take_if(']')) {
            refuse("a bracket is out of place");
        }
        const bool is_quoted = take_if('"');
        const std::size_t end = rest_.find_first_of(is_quoted ? "\"\n" : " \t\r\n[]#\"");
        const std::string_view text = rest_.substr(0, end);
        rest_.remove_prefix(text.size());
        if (is_quoted && !rest_.starts_with('"')) {
            refuse("a quotation mark is missing");
        }
        rest_.remove_prefix(is_quoted ? 1 : 0);
        return std::string{text};
    }

    [[nodiscard]] std::uint32_t number_in(const std::string& text) const {
        const bool is_hex = lower_case(text).starts_with("0x");
        const char* const end = text.data() + text.size();
        std::uint32_t number = 0;
        const auto [stop, error] =
            std::from_chars(text.data() + (is_hex ? 2 : 0), end, number, is_hex ? 16 : 10);
        if (error != std::errc{} || stop != end) {
            refuse(fmt::format("\"{}\" is no number", shortened(text, 40)));
        }
        return number;
    }

    /// To the bracket that closes the one just opened.
    void skip_block() {
        for (std::size_t depth = 1; depth > 0;) {
            if (take_if('[')) {
                ++depth;
            } else if (take_if(']')) {
                --depth;
            } else {
                word();
            }
        }
    }

    [[noreturn]] void refuse(std::string_view problem) const {
        throw ImportError{printable(fmt::format("{} line {}: {}", file_name_, line_, problem))};
    }

private:
    void skip_spaces() {
        bool is_in_comment = false;
        for (; !rest_.empty(); rest_.remove_prefix(1)) {
            const char next = rest_.front();
            is_in_comment = next == '#' || (is_in_comment && next != '\n');
            if (!is_in_comment &&
                std::string_view{" \t\r\n"}.find(next) == std::string_view::npos) {
                return;
            }
            line_ += next == '\n' ? 1 : 0;
        }
    }

    std::string_view rest_;
    std::string_view file_name_;
    std::size_t line_ = 1;
};

class KeymapReader {
public:
    KeymapReader(std::string_view text, std::string_view file_name) : in_{text, file_name} {}

    Keymap read() && {
        while (!in_.is_at_end()) {
            const std::string section = lower_case(in_.word());
            in_.open();
            if (section == "devices") {
                read_devices();
            } else if (section == "metakeys") {
                read_meta_keys();
            } else if (section == "bindings") {
                read_groups();
            } else {
                in_.skip_block(); // Such as the keymap's own name and id.
            }
        }
        return std::move(keymap_);
    }

private:
    void read_devices() {
        while (!in_.take_if(']')) {
            devices_.push_back(lower_case(in_.word()));
            in_.open();
            in_.skip_block();
        }
    }

    KeymapControl read_control() {
        in_.open();
        const std::uint32_t device = in_.number_in(in_.word());
        if (device >= devices_.size()) {
            in_.refuse(fmt::format("Devices has no number {}", device));
        }
        KeymapControl control{devices_[device], lower_case(in_.word()), ""};
        if (!in_.take_if(']')) {
            control.direction = lower_case(in_.word());
            in_.skip_block();
        }
        return control;
    }

    void read_meta_keys() {
        while (!in_.take_if(']')) {
            const std::uint32_t number = in_.number_in(in_.word());
            keymap_.meta_keys.emplace(number, read_control());
        }
    }

    void read_groups() {
        while (!in_.take_if(']')) {
            const std::string group = in_.word();
            in_.open();
            while (!in_.take_if(']')) {
                read_binding(group);
            }
        }
    }

    void read_binding(const std::string& group) {
        constexpr std::size_t max_name_size = 64;
        KeymapBinding binding{.group = group, .action = in_.word()};
        in_.open();
        in_.word(); // Always empty.
        binding.control = read_control();
        if (!in_.take_if(']')) {
            binding.meta_keys = in_.number_in(in_.word());
            binding.is_special = !in_.take_if(']');
        }
        if (binding.is_special) {
            in_.skip_block();
        }
        if (std::max({group.size(), binding.action.size(), binding.control.device.size()}) >
            max_name_size) {
            in_.refuse(fmt::format("a name is over {} letters long", max_name_size));
        }
        if (keymap_.bindings.size() == max_bindings) {
            in_.refuse(fmt::format("there are over {} bindings", max_bindings));
        }
        keymap_.bindings.push_back(std::move(binding));
    }

    KeymapTokens in_;
    std::vector<std::string> devices_;
    Keymap keymap_;
};

} // namespace

Keymap parse_keymap(std::string_view text, std::string_view file_name) {
    const std::string plain = with_plain_spaces(without_byte_order_mark(text));
    return KeymapReader{plain, file_name}.read();
}

} // namespace acdream::profile
