#include "game/housing/housing.hpp"
#include "ui/people/tabs.hpp"

namespace acdream::ui {
namespace {

using game::GuestVerb;

void show_house_search(const View& view) {
    label("You have no house. To buy one, use the sign in front of it. These list those for sale:",
          colour::dim);
    using enum protocol::HouseKind;
    const ButtonStyle style{.width = equal_width(2)};
    for (const auto& [text, kind] : {std::pair{"Cottages", cottage},
                                     {"Villas", villa},
                                     {"Mansions", mansion},
                                     {"Apartments", apartment}}) {
        if (button(text, style)) {
            view.run("house available", kind);
        }
        if (kind == cottage || kind == mansion) {
            same_line();
        }
    }
}

void guest_row(const View& view, ObjectId id, const protocol::HouseGuest& guest) {
    player_row(view, id, guest.name, guest.may_use_storage ? "storage too" : "", [&] {
        if (menu_row(guest.may_use_storage ? "Forbid the storage" : "Allow the storage")) {
            view.run("house storage", guest.may_use_storage ? GuestVerb::remove : GuestVerb::add,
                     guest.name);
        }
        if (menu_row("Remove from guests")) {
            view.run("house guest", GuestVerb::remove, guest.name);
        }
    });
}

void show_guests(const View& view, const protocol::GuestList& list, std::string& typed) {
    using protocol::GuestList;
    if (bool is_on = (list.flags & GuestList::is_open) != 0; tick_box("Let everybody in", is_on)) {
        view.run(is_on ? "house open" : "house close");
    }
    constexpr std::uint32_t any_access =
        GuestList::admits_allegiance | GuestList::opens_storage_to_allegiance;
    if (bool is_on = (list.flags & any_access) != 0; tick_box("Let my allegiance in", is_on)) {
        view.run("house guest", is_on ? GuestVerb::add_allegiance : GuestVerb::remove_allegiance);
    }
    if (const auto name = field_and_button(view, "A guest's name", typed, "Add")) {
        view.run("house guest", GuestVerb::add, *name);
    }
    for (const auto& [id, guest] : list.guests) {
        guest_row(view, ObjectId{id}, guest);
    }
}

void show_house_buttons(const View& view) {
    const ButtonStyle style{.width = equal_width(2), .face = Face::small};
    if (button("Show hooks", style)) {
        view.run("house hooks", true);
    }
    tooltip("Use a hook to hang something on it, or to take it down.");
    same_line();
    if (button("Hide hooks", style)) {
        view.run("house hooks", false);
    }
    if (button("Go home", style)) {
        view.run("house-recall");
    }
    same_line();
    if (button("Give it up", style)) {
        view.run("house abandon");
    }
}

} // namespace

void show_house_tab(const View& view, std::string& typed) {
    const auto& housing = view.game.feature<game::Housing>();
    const ScrollArea area{"house", 0};
    if (!housing.own) {
        show_house_search(view);
        return;
    }
    const std::optional<std::string> place = map_coordinates(housing.own->position.cell);
    label(fmt::format("Your {}{}", game::name_of(housing.own->kind), place ? " at " + *place : ""),
          colour::gold, Face::bold);
    const bool is_owing =
        !housing.own->is_rent_free && !game::in_words(housing.own->rent, true).empty();
    label(game::rent_in_words(*housing.own), is_owing ? colour::warning : colour::dim, Face::small);
    show_guests(view, housing.guests, typed);
    separator();
    show_house_buttons(view);
}

} // namespace acdream::ui
