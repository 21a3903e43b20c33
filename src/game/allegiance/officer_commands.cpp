// The commands that run an allegiance, spelt as retail's client has them. The server judges who may
// give each, and answers in text.
#include "command/parsing.hpp"
#include "command/shell.hpp"
#include "game/allegiance/allegiance.hpp"
#include "game/options/options.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

using Order = protocol::AllegianceRequest::Kind;
using MaybeText = std::optional<std::string_view>;

/// A speaker is 1, a seneschal 2 and a castellan 3.
constexpr std::uint32_t max_officer_level = 3;

// ACE: AllegianceLockAction.
constexpr std::uint32_t check_lock = 4;
constexpr std::uint32_t check_approved = 5;
constexpr std::uint32_t clear_approved = 6;

void send_order(Outbox& outbox, Order order, MaybeText text, std::uint32_t number = 0) {
    const protocol::AllegianceRequest request{order, std::string{text.value_or("")}, number};
    if (request.has_text() && request.text.empty()) {
        cmd::fail("that needs a name or a text after it");
    }
    outbox.send(request);
}

/// Those that take a level have it before their text.
void give_order(Outbox& outbox, Order order, MaybeText text) {
    if (order != Order::set_officer && order != Order::set_title) {
        send_order(outbox, order, text);
        return;
    }
    const auto [word, rest] = cmd::split_first_word(text.value_or(""));
    const std::uint32_t level = parse_unsigned(word).value_or(0);
    if (level == 0 || level > max_officer_level) {
        cmd::fail("give the level first: 1 for a speaker, 2 for a seneschal or 3 for a castellan");
    }
    send_order(outbox, order, rest, level);
}

/// With no word it asks.
void give_order_or_ask(Outbox& outbox, Order query, std::optional<Order> order, MaybeText text) {
    give_order(outbox, order.value_or(query), text);
}

void boot_member(Outbox& outbox, std::string_view words) {
    const auto [first, rest] = cmd::split_first_word(words);
    const bool is_for_account = equal_ignoring_case(first, "-account");
    send_order(outbox, Order::boot, is_for_account ? rest : words, is_for_account ? 1 : 0);
}

void lock_allegiance(Outbox& outbox, std::optional<std::uint32_t> action, MaybeText name) {
    if (action != check_approved || !name) {
        send_order(outbox, Order::lock, {}, action.value_or(check_lock));
    } else if (equal_ignoring_case(*name, "clear")) {
        send_order(outbox, Order::lock, {}, clear_approved);
    } else {
        send_order(outbox, Order::approve, name);
    }
}

enum class ChatOrder { on, off, kick, gag, ungag };

void order_chat(Options& options, Outbox& outbox, ChatOrder order, MaybeText words) {
    if (order == ChatOrder::on || order == ChatOrder::off) {
        options.set("hear-allegiance", order == ChatOrder::on, outbox);
        outbox.tell(order == ChatOrder::on ? "You hear the allegiance."
                                           : "You no longer hear the allegiance.");
    } else if (order != ChatOrder::kick || !words) {
        send_order(outbox, Order::gag, words, order == ChatOrder::gag ? 1 : 0);
    } else {
        const std::size_t comma = std::min(words->find(','), words->size());
        const std::string_view reason = words->substr(std::min(comma + 1, words->size()));
        outbox.send(protocol::AllegianceRequest{.kind = Order::kick_from_chat,
                                                .text = std::string{trim(words->substr(0, comma))},
                                                .reason = std::string{trim(reason)}});
    }
}

/// ACE: AllegianceHouseAction, which has a pair for guests and then one for storage.
void order_mansion(Outbox& outbox, std::optional<std::uint32_t> opening,
                   std::optional<bool> closes) {
    constexpr std::uint32_t check_access = 1;
    if (opening && !closes) {
        cmd::fail("that needs open or close after it");
    }
    send_order(outbox, Order::house, {}, opening ? *opening + (*closes ? 1 : 0) : check_access);
}

void add_listing_commands(cmd::Table& table) {
    const auto add = [&table](const char* name, const char* help, Order query,
                              std::vector<cmd::Choice> orders, const char* text_name) {
        table.add({.name = name,
                   .help = help,
                   .arguments = {cmd::optional(cmd::choice(std::move(orders))),
                                 cmd::optional(cmd::line(text_name))},
                   .fixed_values = {query}},
                  give_order_or_ask);
    };
    add("allegiance motd", "Shows or changes the message of the day.", Order::query_motd,
        {{"set", Order::set_motd}, {"clear", Order::clear_motd}}, "TEXT");
    add("allegiance name", "Shows or changes its name.", Order::query_name,
        {{"set", Order::set_name}, {"clear", Order::clear_name}}, "TEXT");
    add("allegiance ban", "Lists or changes those who may not join.", Order::list_bans,
        {{"add", Order::ban}, {"remove", Order::unban}, {"list", Order::list_bans}}, "NAME");
    add("allegiance officer",
        "Lists or changes its officers. A level from 1 to 3 goes before a new one's name.",
        Order::list_officers,
        {{"add", Order::set_officer},
         {"set", Order::set_officer},
         {"remove", Order::remove_officer},
         {"clear", Order::clear_officers},
         {"list", Order::list_officers}},
        "NAME");
    add("allegiance title",
        "Lists or changes what officers are called. A level goes before a new title.",
        Order::list_titles,
        {{"set", Order::set_title}, {"clear", Order::clear_titles}, {"list", Order::list_titles}},
        "TEXT");
}

/// Retail has these under the allegiance too.
void add_second_names(cmd::Table& table) {
    table.add({.name = "allegiance hometown",
               .help = "Goes to the hometown, which using a bindstone sets."},
              [](cmd::Shell& shell) { return shell.start(cmd::Call{"hometown"}); });
    table.add({.name = "allegiance broadcast",
               .help = "The same as /ab.",
               .arguments = {cmd::line("TEXT")}},
              [](cmd::Shell& shell, std::string_view text) {
                  return shell.start(cmd::Call{"broadcast", {std::string{text}}});
              });
}

} // namespace

void add_allegiance_officer_commands(cmd::Table& table) {
    const cmd::Argument maybe_name = cmd::optional(cmd::line("NAME"));
    add_listing_commands(table);
    table.add({.name = "allegiance info",
               .help = "Prints another member's patron and vassals.",
               .arguments = {cmd::line("NAME")}},
              [](Outbox& outbox, std::string_view name) { send_order(outbox, Order::info, name); });
    table.add({.name = "allegiance boot",
               .help = "Puts a member out. With -account before the name, all of its characters.",
               .arguments = {cmd::line("NAME")}},
              boot_member);
    const cmd::Argument lock_action = cmd::choice(
        {{"off", 1}, {"on", 2}, {"toggle", 3}, {"check", check_lock}, {"bypass", check_approved}});
    table.add({.name = "allegiance lock",
               .help = "Keeps new members out, but for those named after bypass. There, clear "
                       "empties that list.",
               .arguments = {cmd::optional(lock_action), maybe_name}},
              lock_allegiance);
    const cmd::Argument chat_order = cmd::choice({{"on", ChatOrder::on},
                                                  {"off", ChatOrder::off},
                                                  {"kick", ChatOrder::kick},
                                                  {"gag", ChatOrder::gag},
                                                  {"ungag", ChatOrder::ungag}});
    table.add({.name = "allegiance chat",
               .help = "Joins or leaves its channel, or silences a member there. A reason may "
                       "follow a kick, after a comma.",
               .arguments = {chat_order, maybe_name}},
              order_chat);
    table.add({.name = "allegiance house",
               .help = "Shows or changes what members may do in the monarch's house.",
               .arguments = {cmd::optional(cmd::choice({{"guest", 2}, {"storage", 4}})),
                             cmd::optional(cmd::choice({{"open", false}, {"close", true}}))}},
              order_mansion);
    add_second_names(table);
}

} // namespace acdream::game
