#include "game/inventory/item_locks.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/trade/secure_trade.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

/// The server first walks the player to the partner, for up to 15 s.
constexpr double opens_within_s = 20;

cmd::Task open_trade(const SecureTrade& trade, Movement& movement, TickQueue& next_tick,
                     Outbox& outbox, ObjectId partner) {
    if (trade.is_open()) {
        cmd::fail("you are trading already");
    }
    next_tick.add([&movement, &outbox, partner] {
        movement.report_position();
        outbox.send(protocol::OpenTrade{partner});
    });
    const auto is_open = [&trade,
                          notices = outbox.watch<protocol::Notice>()](cmd::Elapsed /*elapsed*/) {
        constexpr std::uint32_t first_refusal = 0x044C; // ACE: WeenieError.TradeIgnoringRequests.
        constexpr std::uint32_t last_refusal = 0x0455;
        const std::uint32_t code = notices.take().value_or(protocol::Notice{}).code;
        if (code >= first_refusal && code <= last_refusal &&
            code != protocol::notice_code::trade_closed) {
            cmd::fail("the trade did not open");
        }
        return trade.is_open();
    };
    return cmd::Task::until(is_open, {"the trade did not open", opens_within_s});
}

cmd::Task offer_item(SecureTrade& trade, const ItemLocks& locks, Outbox& outbox, ObjectId item) {
    locks.insist_on_keeping(item);
    trade.offer(item);
    const auto is_listed = [&trade, item, refusals = outbox.watch<protocol::OfferRefused>()](
                               cmd::Elapsed /*elapsed*/) {
        if (refusals.take() || !trade.is_open()) {
            cmd::fail("the offer was refused");
        }
        return trade.is_on_offer(item);
    };
    return cmd::Task::until(is_listed, {"the server did not take the offer"});
}

/// A script waits out the moment after a change, but never accepts what was offered meanwhile.
cmd::Task accept_trade(SecureTrade& trade) {
    if (trade.may_accept() || !trade.is_open()) {
        trade.accept();
        return cmd::Task::done();
    }
    const auto has_accepted = [&trade, own = trade.own().offers,
                               theirs = trade.theirs().offers](cmd::Elapsed /*elapsed*/) {
        if (own != trade.own().offers || theirs != trade.theirs().offers) {
            cmd::fail("the offers have changed");
        }
        if (trade.may_accept()) {
            trade.accept();
        }
        return trade.is_accepting() || trade.own().has_accepted;
    };
    return cmd::Task::until(has_accepted, {"there is nothing to accept"});
}

std::string offers_in_words(const Objects& objects, const SecureTrade::Side& side) {
    std::vector<std::string> names;
    for (const SecureTrade::Offer& each : side.offers) {
        const std::string count = each.count > 1 ? fmt::format(" ({})", each.count) : "";
        names.push_back(name_of(objects, each.item) + count);
    }
    return fmt::format("{}. {}.", names.empty() ? "nothing" : joined(names, ", "),
                       side.has_accepted ? "Accepted" : "Not accepted");
}

void print_trade(const SecureTrade& trade, const Objects& objects, Outbox& outbox) {
    if (!trade.is_open()) {
        outbox.tell("You are trading with nobody.");
        return;
    }
    outbox.tell("You offer " + offers_in_words(objects, trade.own()));
    outbox.tell(fmt::format("{} offers {}", name_of(objects, trade.partner()),
                            offers_in_words(objects, trade.theirs())));
}

} // namespace

void add_trade_feature(Features& features) {
    features.keep<SecureTrade, Objects, Inventory, Outbox>();
    SecureTrade::add_handlers(features.handlers);

    cmd::Table& table = features.commands;
    table.begin_topic("Trading with a player");
    table.add({.name = "show trade", .help = "Prints what each side offers, and who has accepted."},
              print_trade);
    table.add({.name = "trade-with",
               .help = "Walks to a player, and opens a secure trade.",
               .arguments = {player_in_sight()}},
              open_trade);
    table.add({.name = "offer",
               .help = "Adds a whole stack to your offer, which undoes both acceptances.",
               .arguments = {object_argument("ITEM", possessions)}},
              offer_item);
    table.add({.name = "accept-trade",
               .help = "Accepts the offers as they stand. They are exchanged once both have."},
              accept_trade);
    using Kind = protocol::TradeRequest::Kind;
    for (const auto& [name, help, kind] :
         {std::tuple{"decline-trade", "Takes your acceptance back.", Kind::decline},
          {"clear-trade", "Takes back both offers.", Kind::clear},
          {"close-trade", "Ends the trade.", Kind::close}}) {
        table.add({.name = name, .help = help, .fixed_values = {kind}},
                  [](SecureTrade& trade, Kind wanted) { trade.request(wanted); });
    }
}

} // namespace acdream::game
