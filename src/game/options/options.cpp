#include "game/options/options.hpp"

#include "game/character/belongings.hpp"
#include "game/features.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

bool is_for_repeating(const rules::Option& option) {
    return &option == rules::find_option(protocol::CharacterOption::repeat_attacks);
}

const rules::Option& option_named(std::string_view name) {
    const auto found = std::ranges::find(rules::all_options(), name, &rules::Option::name);
    if (found == rules::all_options().end()) {
        throw std::logic_error{fmt::format("no option is named {}", name)};
    }
    return *found;
}

void take_options(const protocol::PlayerDescription& player, Options& options) {
    if (const auto belongings = readable_belongings(player)) {
        options.bits = rules::options_of(*belongings);
    }
}

void set_option(Options& options, Combat& combat, Outbox& outbox, protocol::CharacterOption number,
                bool is_on) {
    const rules::Option* option = rules::find_option(number);
    if (option == nullptr) {
        cmd::fail("there is no such option");
    }
    if (is_for_repeating(*option)) {
        combat.set_repeating(is_on, outbox);
    } else {
        options.set(option->name, is_on, outbox);
    }
}

void print_options(const Options& options, Outbox& outbox) {
    for (const rules::Option& option : rules::all_options()) {
        outbox.tell(fmt::format("{}: {}", option.name, options.is_on(option) ? "on" : "off"));
    }
}

cmd::Argument option_argument() {
    std::vector<cmd::Choice> choices;
    for (const rules::Option& option : rules::all_options()) {
        choices.push_back({std::string{option.name}, option.number});
    }
    cmd::Argument argument = cmd::choice(std::move(choices));
    argument.name = "NAME";
    return argument;
}

} // namespace

bool Options::is_on(const rules::Option& option) const {
    return is_for_repeating(option) ? combat.repeats() : option.is_on(bits);
}

bool Options::is_on(std::string_view name) const {
    return option_named(name).is_on(bits);
}

void Options::set(std::string_view name, bool is_on, Outbox& outbox) {
    const rules::Option& option = option_named(name);
    bits = option.changed(bits, is_on);
    outbox.send(protocol::SetOption{protocol::CharacterOption{option.number}, is_on});
}

void add_options_feature(Features& features) {
    features.keep<Options, Combat>();
    features.handlers.on(take_options);

    cmd::Table& table = features.commands;
    table.begin_topic("Options");
    table.add({.name = "show options", .help = "Prints the character's options, by their names."},
              print_options);
    table.add({.name = "option",
               .help = "Changes an option that the server keeps with the character.",
               .arguments = {option_argument(), cmd::choice({{"on", true}, {"off", false}})}},
              set_option);
}

} // namespace acdream::game
