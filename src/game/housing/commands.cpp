// The commands for houses, spelt as retail's client has them.
#include "game/answers.hpp"
#include "game/housing/housing.hpp"
#include "game/prompts/prompts.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using HouseOrder = protocol::HouseRequest::Kind;

/// A word after "guest" or "storage".
struct HouseWord {
    const char* word;
    GuestVerb verb;
    HouseOrder order;
    bool is_on = true;
};

constexpr auto guest_words = std::to_array<HouseWord>({
    {"list", GuestVerb::list, HouseOrder::list_guests},
    {"add", GuestVerb::add, HouseOrder::add_guest},
    {"remove", GuestVerb::remove, HouseOrder::remove_guest},
    {"remove_all", GuestVerb::remove_all, HouseOrder::remove_all_guests},
    {"add_allegiance", GuestVerb::add_allegiance, HouseOrder::admit_allegiance},
    {"remove_allegiance", GuestVerb::remove_allegiance, HouseOrder::admit_allegiance, false},
});

constexpr auto storage_words = std::to_array<HouseWord>({
    {"list", GuestVerb::list, HouseOrder::list_guests},
    {"add", GuestVerb::add, HouseOrder::open_storage},
    {"remove", GuestVerb::remove, HouseOrder::open_storage, false},
    {"add_all", GuestVerb::add_all, HouseOrder::open_storage_to_all},
    {"remove_all", GuestVerb::remove_all, HouseOrder::close_storage_to_all},
    {"add_allegiance", GuestVerb::add_allegiance, HouseOrder::open_storage_to_allegiance},
    {"remove_allegiance", GuestVerb::remove_allegiance, HouseOrder::open_storage_to_allegiance,
     false},
});

/// A server does not say what has become of the guests, so it is asked after each change.
void change_house(const Housing& housing, Outbox& outbox, const protocol::HouseRequest& request) {
    if (request.has_name() && request.name.empty()) {
        cmd::fail("that needs a player's name");
    }
    outbox.send(request);
    if (housing.own) {
        outbox.send(protocol::HouseRequest{HouseOrder::list_guests});
    }
}

void print_guests(const protocol::GuestList& list, Outbox& outbox) {
    using protocol::GuestList;
    std::vector<std::string> names;
    if ((list.flags & GuestList::is_open) != 0) {
        names.emplace_back("everybody");
    }
    if ((list.flags & (GuestList::admits_allegiance | GuestList::opens_storage_to_allegiance)) !=
        0) {
        const bool has_storage = (list.flags & GuestList::opens_storage_to_allegiance) != 0;
        names.emplace_back(has_storage ? "your allegiance (storage too)" : "your allegiance");
    }
    for (const auto& [id, guest] : list.guests) {
        names.push_back(guest.name + (guest.may_use_storage ? " (storage too)" : ""));
    }
    outbox.tell("Guests: " + (names.empty() ? "nobody" : joined(names, ", ")));
}

cmd::Task refresh_house(const Housing& housing, Outbox& outbox) {
    outbox.send(protocol::HouseRequest{HouseOrder::query});
    const auto has_come = [owned = outbox.watch<protocol::OwnHouse>(),
                           none = outbox.watch<protocol::NoHouse>()](cmd::Elapsed /*elapsed*/) {
        return owned.take() || none.take();
    };
    return cmd::Task::until(has_come, {"the server did not answer"}).then([&housing, &outbox] {
        return housing.own ? until_told<protocol::GuestList>(outbox) : cmd::Task::done();
    });
}

cmd::Task print_house(const Housing& housing, Outbox& outbox) {
    return refresh_house(housing, outbox).then([&housing, &outbox] {
        if (!housing.own) {
            outbox.tell("You have no house.");
            return cmd::Task::done();
        }
        const std::optional<std::string> place = map_coordinates(housing.own->position.cell);
        outbox.tell(fmt::format("Your {}{}. {}", name_of(housing.own->kind),
                                place ? " is at " + *place : "", rent_in_words(*housing.own)));
        print_guests(housing.guests, outbox);
        return cmd::Task::done();
    });
}

cmd::Task change_guests(const Housing& housing, Outbox& outbox, bool is_storage, GuestVerb verb,
                        std::optional<std::string_view> name) {
    using Words = std::span<const HouseWord>;
    const Words words = is_storage ? Words{storage_words} : Words{guest_words};
    const HouseWord& word = *std::ranges::find(words, verb, &HouseWord::verb);
    if (word.order == HouseOrder::list_guests) {
        return print_house(housing, outbox);
    }
    change_house(housing, outbox, {word.order, word.is_on, std::string{name.value_or("")}});
    return cmd::Task::done();
}

void switch_house(const Housing& housing, Outbox& outbox, HouseOrder order, bool is_on) {
    change_house(housing, outbox, {order, is_on});
}

void boot_from_house(Outbox& outbox, std::string_view name) {
    const bool is_for_all = equal_ignoring_case(name, "-all");
    outbox.send(is_for_all
                    ? protocol::HouseRequest{HouseOrder::boot_all}
                    : protocol::HouseRequest{.kind = HouseOrder::boot, .name = std::string{name}});
}

void abandon_house(Prompts& prompts, Outbox& outbox) {
    prompts.ask("Give up your house? All that is on its hooks and in its storage stays behind, and "
                "nothing is paid back.",
                [&outbox] { outbox.send(protocol::HouseRequest{HouseOrder::abandon}); });
}

/// A server refuses too little without a word, so that is said here. Rent may be paid in parts.
void pay_for_house(const Housing& housing, const Inventory& inventory, Prompts& prompts,
                   Outbox& outbox, bool is_rent) {
    if (!housing.offer) {
        cmd::fail("use the house's sign first");
    }
    const protocol::HouseOffer& offer = *housing.offer;
    if (is_rent != static_cast<bool>(offer.owner)) {
        cmd::fail(is_rent ? "nobody owns that house" : "that house has an owner");
    }
    const std::vector<protocol::HousePayment>& parts = is_rent ? offer.rent : offer.price;
    const Payment payment = payment_for(parts, inventory);
    if (is_rent && in_words(parts, true).empty()) {
        cmd::fail("the rent is paid already");
    }
    if (!payment.is_enough && (!is_rent || payment.items.empty())) {
        cmd::fail(fmt::format("it takes {}, none of it worn or locked", in_words(parts, true)));
    }
    const auto pay = [&outbox,
                      message = protocol::PayForHouse{is_rent, offer.sign, payment.items}] {
        outbox.send(message);
    };
    if (payment.overpaid == 0) {
        pay();
        return;
    }
    prompts.ask(fmt::format("No change is given for a trade note, so you would lose {} pyreals. "
                            "Pay all the same?",
                            payment.overpaid),
                pay);
}

cmd::Argument house_word_argument(std::span<const HouseWord> words) {
    std::vector<cmd::Choice> choices;
    choices.reserve(words.size());
    for (const HouseWord& each : words) {
        choices.push_back({each.word, each.verb});
    }
    return cmd::choice(std::move(choices));
}

void add_owner_commands(cmd::Table& table) {
    const cmd::Argument maybe_name = cmd::optional(cmd::line("NAME"));
    table.add({.name = "house guest",
               .help = "Lists or changes who may come in.",
               .arguments = {house_word_argument(guest_words), maybe_name},
               .fixed_values = {false}},
              change_guests);
    table.add({.name = "house storage",
               .help = "Lists or changes who may also use its storage.",
               .arguments = {house_word_argument(storage_words), maybe_name},
               .fixed_values = {true}},
              change_guests);
    table.add({.name = "house open",
               .help = "Lets everybody in.",
               .fixed_values = {HouseOrder::set_open, true}},
              switch_house);
    table.add({.name = "house close",
               .help = "Lets only guests in.",
               .fixed_values = {HouseOrder::set_open, false}},
              switch_house);
    table.add({.name = "house hooks",
               .help = "Shows its hooks, so that things can be hung and taken down, or hides them.",
               .arguments = {cmd::choice({{"on", true}, {"off", false}})},
               .fixed_values = {HouseOrder::show_hooks}},
              switch_house);
    table.add({.name = "house boot",
               .help = "Puts a player outside, or with -all everybody.",
               .arguments = {cmd::line("NAME")}},
              boot_from_house);
    table.add({.name = "house abandon",
               .help = "Gives it up, after asking.",
               .callers = cmd::Callers::only_player},
              abandon_house);
}

} // namespace

void add_house_commands(cmd::Table& table) {
    using protocol::HouseKind;
    table.begin_topic("Houses");
    table.add(
        {.name = "show house", .help = "Prints where your house is, its rent and its guests."},
        print_house);
    table.add({.name = "house refresh", .help = "Asks the server about it again."}, refresh_house);
    table.add(
        {.name = "house available",
         .help = "Lists those of a kind that are for sale.",
         .arguments = {cmd::choice({{"cottage", HouseKind::cottage},
                                    {"villa", HouseKind::villa},
                                    {"mansion", HouseKind::mansion},
                                    {"apartment", HouseKind::apartment}})}},
        [](Outbox& outbox, HouseKind kind) { outbox.send(protocol::AskHousesForSale{kind}); });
    table.add({.name = "house buy",
               .help = "Buys the one whose sign you have just used.",
               .fixed_values = {false}},
              pay_for_house);
    table.add({.name = "house pay",
               .help = "Pays its rent, or as much of that as you carry.",
               .fixed_values = {true}},
              pay_for_house);
    table.add({.name = "close-sign", .help = "Stops reading a house's sign."},
              [](Housing& housing) { housing.offer.reset(); });
    add_owner_commands(table);
}

} // namespace acdream::game
