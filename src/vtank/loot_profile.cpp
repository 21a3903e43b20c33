#include "vtank/loot_profile.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

namespace acdream::vtank {
namespace {

/// The largest profiles that players share have a few thousand rules.
constexpr std::int64_t max_rules = 20'000;
constexpr std::size_t max_requirements = 100'000;

constexpr std::int64_t max_materials = 1000;

class ProfileReader {
public:
    ProfileReader(std::string_view text, std::string_view file_name) : in_{text, file_name} {}

    LootProfile read() && {
        // A file of version 0 begins with the number of its rules.
        if (trim(in_.peek()) == "UTL") {
            in_.text("its header");
            has_lengths_ = in_.whole_number("the version", 0, 1) == 1;
        } else if (!parse_unsigned(trim(in_.peek()))) {
            in_.text("its header");
            in_.refuse("this is no loot profile: one begins with \"UTL\"");
        }
        for (auto left = in_.whole_number("the number of rules", 0, max_rules); left > 0; --left) {
            profile_.rules.push_back(read_rule());
        }
        while (!in_.is_at_end()) {
            read_block();
        }
        return std::move(profile_);
    }

private:
    LootRule read_rule() {
        LootRule rule{.name = in_.text("a rule's name"), .line = in_.line_number()};
        if (has_lengths_) {
            in_.text("a rule's expression"); // Virindi Tank ignores it too.
        }
        const std::string line = in_.text("a rule's action");
        const std::vector<std::string_view> pieces = pieces_of(line, ';');
        if (pieces.size() < 2) {
            in_.refuse("a rule needs its priority and its action here, as in \"0;1\"");
        }
        rule.action = static_cast<LootAction>(in_.whole_number_in(pieces[1], "the action", 0, 10));
        for (std::size_t index = 2; index < pieces.size(); ++index) {
            if (++requirement_count_ > max_requirements) {
                in_.refuse(fmt::format("there are over {} requirements", max_requirements));
            }
            rule.requirements.push_back({static_cast<Test>(
                in_.whole_number_in(pieces[index], "a requirement's type", INT32_MIN, INT32_MAX))});
        }
        if (rule.action == LootAction::keep_up_to) {
            rule.count = in_.whole_number("how many to keep", INT32_MIN, INT32_MAX);
        }
        for (Requirement& requirement : rule.requirements) {
            read_values(requirement);
        }
        return rule;
    }

    void read_values(Requirement& requirement) {
        constexpr std::string_view what = "a requirement's value";
        const std::int64_t length =
            has_lengths_ ? in_.whole_number("a requirement's length", 0, INT32_MAX) : 0;
        const std::optional<std::string_view> layout = layout_of(requirement.test);
        if (!layout && !has_lengths_) {
            in_.refuse(fmt::format("type {} is unknown, and a file this old cannot be read past it",
                                   static_cast<int>(requirement.test)));
        }
        if (!layout) {
            in_.skip(length, what);
        }
        for (const char kind : layout.value_or("")) {
            if (kind == 'p') {
                requirement.patterns.emplace_back(in_.text(what));
            } else if (kind == 'w') {
                requirement.numbers.push_back(
                    static_cast<double>(in_.whole_number(what, INT32_MIN, UINT32_MAX)));
            } else if (kind == 'n') {
                requirement.numbers.push_back(in_.number(what));
            } else if (kind == 'b') {
                requirement.numbers.push_back(in_.truth(what) ? 1 : 0);
            } else {
                in_.text(what);
            }
        }
    }

    void read_block() {
        const std::string name = in_.text("a block's name");
        const std::int64_t length =
            in_.whole_number("a block's length (is the number of rules too low?)", 0, INT32_MAX);
        if (trim(name) == "SalvageCombine" && length > 0) {
            read_salvage_bands();
        } else {
            in_.skip(length, "the end of a block");
        }
    }

    void read_salvage_bands() {
        in_.whole_number("the block's version", 1, 1);
        profile_.salvage_bands[0] = read_bands();
        for (auto left = in_.whole_number("the number of materials", 0, max_materials); left > 0;
             --left) {
            const std::int64_t material = in_.whole_number("a material", 0, INT32_MAX);
            profile_.salvage_bands[material] = read_bands();
        }
        if (!parse_unsigned(trim(in_.peek()))) {
            return;
        }
        // These materials are meant to be joined until a bag is worth so much. We never join them.
        for (auto left = in_.whole_number("the number of materials", 0, max_materials); left > 0;
             --left) {
            profile_.salvage_bands[in_.whole_number("a material", 0, INT32_MAX)] = {};
            in_.number("a bag's value");
        }
    }

    /// Such as "1-6, 7-8, 9, 10".
    std::vector<double> read_bands() {
        const std::string line = in_.text("the bands of workmanship");
        std::vector<double> starts;
        for (const std::string_view band :
             pieces_of(line, line.find(';') < line.size() ? ';' : ',')) {
            if (!band.empty()) {
                starts.push_back(in_.number_in(pieces_of(band, '-').front(), "a workmanship"));
            }
        }
        return starts;
    }

    LineReader in_;
    LootProfile profile_;
    bool has_lengths_ = false;
    std::size_t requirement_count_ = 0;
};

} // namespace

LootProfile parse_loot_profile(std::string_view text, std::string_view file_name) {
    return ProfileReader{text, file_name}.read();
}

} // namespace acdream::vtank
