#include "game/character/character.hpp"
#include "game/features.hpp"
#include "game/titles/titles.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

void print_titles(const Titles& titles, Outbox& outbox) {
    if (titles.held().empty()) {
        outbox.tell("You hold no title.");
    }
    for (const TitleId title : titles.held()) {
        const std::string_view mark = title == titles.worn() ? " (worn)" : "";
        outbox.tell(fmt::format("Title: {}{}", titles.name_of(title), mark));
    }
}

cmd::Task wear_title(const Titles& titles, Outbox& outbox, TitleId title) {
    if (title == titles.worn()) {
        return cmd::Task::done(); // ACE would not answer.
    }
    outbox.send(protocol::WearTitle{title});
    const auto is_worn = [&titles, title](cmd::Elapsed /*elapsed*/) {
        return titles.worn() == title;
    };
    return cmd::Task::until(is_worn, {"the server did not change the title"});
}

/// Only a title that is held can be named, because ACE would grant any that is asked for.
cmd::Argument held_title() {
    const auto find = [](const cmd::Context& context, std::string_view name, auto /*earlier*/) {
        const Titles& titles = context.get<Titles>();
        for (const TitleId title : titles.held()) {
            if (equal_ignoring_case(titles.name_of(title), name) ||
                parse_unsigned(name) == title.value) {
                return std::optional{title.value};
            }
        }
        return std::optional<std::uint32_t>{};
    };
    const auto describe_missing = [](std::string_view name) {
        return fmt::format("you hold no title \"{}\"", name);
    };
    const auto suggest = [](const cmd::Context& context) {
        const Titles& titles = context.get<Titles>();
        std::vector<std::string> names;
        for (const TitleId title : titles.held()) {
            names.push_back(titles.name_of(title));
        }
        return names;
    };
    return cmd::named("TITLE", {find, describe_missing}, suggest);
}

} // namespace

void add_titles_feature(Features& features) {
    features.keep<Titles, world::Loader, Character>();
    features.handlers.on(&Titles::on_list);
    features.handlers.on(&Titles::on_update);

    cmd::Table& table = features.commands;
    table.begin_topic("Titles");
    table.add({.name = "show titles", .help = "Prints the titles that the character holds."},
              print_titles);
    table.add({.name = "title",
               .help = "Wears a title that the character holds, by its name or its number.",
               .arguments = {held_title()}},
              wear_title);
}

} // namespace acdream::game
