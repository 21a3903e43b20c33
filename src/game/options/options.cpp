#include "game/options/options.hpp"

#include "game/character/belongings.hpp"
#include "game/features.hpp"

namespace acdream::game {
namespace {

bool is_for_repeating(const rules::Option& option) {
    return &option == rules::find_option(protocol::CharacterOption::repeat_attacks);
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
        options.bits = option->changed(options.bits, is_on);
        outbox.send(protocol::SetOption{number, is_on});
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
