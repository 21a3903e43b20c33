#include "game/trade/secure_trade.hpp"

#include "game/objects/nearby.hpp"

#include "acdream/game/chat.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using TradeVerb = protocol::TradeRequest::Kind;

constexpr int ticks_before_accepting = 3 * ticks_per_second / 2;

/// ACE makes the exchange half a second after the second acceptance. The rest is for a bad link.
constexpr int max_exchange_ticks = 10 * ticks_per_second;

/// ACE does not answer a close once the partner has logged off.
constexpr int max_closing_ticks = 10 * ticks_per_second;

/// More than all of a character's packs hold.
constexpr std::size_t max_offers = 512;

} // namespace

void SecureTrade::add_handlers(Handlers& handlers) {
    handlers.on(&SecureTrade::on_opened);
    handlers.on(&SecureTrade::on_offered);
    handlers.on(&SecureTrade::on_refused);
    handlers.on(&SecureTrade::on_step);
    handlers.on(&SecureTrade::on_voided);
    handlers.on(&SecureTrade::on_closed);
    handlers.on(&SecureTrade::on_notice);
    handlers.on(&SecureTrade::on_tick);
}

void SecureTrade::insist_on_trade() const {
    if (!is_open()) {
        cmd::fail("you are trading with nobody");
    }
}

bool SecureTrade::is_on_offer(ObjectId item) const {
    return std::ranges::count(own_.offers, item, &Offer::item) > 0;
}

bool SecureTrade::may_accept() const {
    const bool is_all_known = std::ranges::count(theirs_.offers, 0U, &Offer::count) == 0;
    return is_open() && !own_.has_accepted && !is_accepting_ && is_all_known &&
           ticks_since_change_ >= ticks_before_accepting &&
           !(own_.offers.empty() && theirs_.offers.empty());
}

void SecureTrade::offer(ObjectId item) {
    insist_on_trade();
    if (!is_on_offer(item)) {
        outbox_.send(protocol::OfferItem{item, static_cast<std::uint32_t>(own_.offers.size())});
        ticks_since_change_ = 0;
    }
}

void SecureTrade::accept() {
    insist_on_trade();
    if (!may_accept()) {
        cmd::fail("there is nothing to accept yet");
    }
    outbox_.send(protocol::AcceptTrade{.partner = partner_,
                                       .initiator = objects_.player_id(),
                                       .has_partner_accepted = theirs_.has_accepted});
    is_accepting_ = true;
}

void SecureTrade::request(TradeVerb kind) {
    insist_on_trade();
    outbox_.send(protocol::TradeRequest{kind});
    is_accepting_ = false;
    ticks_since_change_ = 0;
    if (kind == TradeVerb::close) {
        closing_ticks_ = 0;
    }
}

/// An acceptance that is still on its way would count for the new offer, so it is taken back.
void SecureTrade::note_change() {
    if (std::exchange(is_accepting_, false)) {
        outbox_.send(protocol::TradeRequest{TradeVerb::decline});
    }
    own_.has_accepted = theirs_.has_accepted = false;
    ticks_since_change_ = 0;
}

void SecureTrade::note_changed_offer() {
    if (own_.has_accepted || theirs_.has_accepted) {
        outbox_.tell("An offer has changed, so both of you must accept again.");
    }
    note_change();
}

/// The partner's things were described only for the trade, but for those that it holds.
void SecureTrade::clear_offers() {
    for (const Offer& each : theirs_.offers) {
        const Object* item = objects_.find(each.item);
        if (item != nullptr && !inventory_.owns(*item) && !item->description.physics.parent &&
            !item->description.physics.position) {
            objects_.remove(each.item);
        }
    }
    own_.offers.clear();
    theirs_.offers.clear();
    note_change();
}

SecureTrade::Offer SecureTrade::look_at(ObjectId item, bool is_own) const {
    const Object* object = objects_.find(item);
    if (object == nullptr || (is_own && !inventory_.owns(*object))) {
        return {item};
    }
    const bool is_own_pack = is_own && object->is_container();
    return {item, object->count(), is_own_pack ? inventory_.contents_of(item).size() : 0};
}

void SecureTrade::on_opened(const protocol::TradeOpened& opened) {
    const ObjectId other =
        opened.initiator != objects_.player_id() ? opened.initiator : opened.partner;
    if (is_open() && other != partner_) {
        // ACE lets in whoever was already walking up. The screen must not change partners unseen.
        close_on_intruder(other);
        return;
    }
    is_accepting_ = false;
    clear_offers();
    closing_ticks_.reset();
    partner_ = other;
    outbox_.tell(fmt::format("You are trading with {}.", name_of(objects_, partner_)));
}

void SecureTrade::close_on_intruder(ObjectId intruder) {
    outbox_.tell(fmt::format("{} came into your trade with {}, so it is closed.",
                             name_of(objects_, intruder), name_of(objects_, partner_)));
    request(TradeVerb::close);
}

void SecureTrade::on_offered(const protocol::ItemOffered& offered) {
    const bool is_own = offered.side == protocol::ItemOffered::Side::own;
    std::vector<Offer>& offers = is_own ? own_.offers : theirs_.offers;
    if (!partner_) {
        return;
    }
    if (offers.size() == max_offers) {
        outbox_.send(protocol::TradeRequest{TradeVerb::clear});
    } else if (std::ranges::count(offers, offered.item, &Offer::item) == 0) {
        offers.push_back(look_at(offered.item, is_own));
    }
    note_changed_offer();
}

/// ACE has dropped both acceptances, and told the partner nothing.
void SecureTrade::on_refused(const protocol::OfferRefused& refusal) {
    outbox_.tell(fmt::format("{} cannot be traded.", name_of(objects_, refusal.item)));
    note_change();
}

void SecureTrade::on_step(const protocol::TradeStep& step) {
    const bool is_own = step.who == objects_.player_id();
    if (step.kind == protocol::TradeStep::Kind::cleared) {
        clear_offers();
    } else if (step.kind == protocol::TradeStep::Kind::declined) {
        (is_own ? own_ : theirs_).has_accepted = false;
    } else if (!is_own && step.who != partner_) {
        if (is_open()) {
            close_on_intruder(step.who);
        }
    } else if (!is_own) {
        theirs_.has_accepted = true;
    } else if (std::exchange(is_accepting_, false)) {
        own_.has_accepted = true;
    } else {
        // The server must never count an acceptance that the screen does not show.
        own_.has_accepted = false;
        outbox_.send(protocol::TradeRequest{TradeVerb::decline});
    }
}

/// ACE drops the offers too, and other servers keep them. Clearing them makes all agree.
void SecureTrade::on_voided(const protocol::TradeVoided& /*voided*/) {
    clear_offers();
    outbox_.send(protocol::TradeRequest{TradeVerb::clear});
}

void SecureTrade::on_closed(const protocol::TradeClosed& /*closed*/) {
    is_accepting_ = false;
    clear_offers();
    partner_ = {};
    closing_ticks_.reset();
}

void SecureTrade::on_notice(const protocol::Notice& notice) {
    if (notice.code != protocol::notice_code::trade_done) {
        return;
    }
    ++exchanges_;
    if (closing_ticks_) { // ACE ignores a close while it makes an exchange.
        outbox_.send(protocol::TradeRequest{TradeVerb::close});
    }
}

/// A stack on offer can shrink, as when it is eaten or shot, and the server goes on with the trade.
void SecureTrade::watch_offers() {
    const auto has_changed = [this](Side& side, bool is_own) {
        bool is_changed = false;
        for (Offer& each : side.offers) {
            const Offer now = look_at(each.item, is_own);
            is_changed |= std::exchange(each, now) != now;
        }
        return is_changed;
    };
    if (has_changed(own_, true)) {
        outbox_.tell("Something that you offered has changed, so the offers are cleared.");
        outbox_.send(protocol::TradeRequest{TradeVerb::clear});
        note_change();
    } else if (has_changed(theirs_, false)) {
        is_accepting_ |= own_.has_accepted; // The server still counts it, so it is taken back.
        note_changed_offer();
    }
}

/// Both have accepted. If nothing comes of it, the server has dropped one acceptance unsaid.
void SecureTrade::watch_exchange() {
    if (++ticks_exchanging_ == max_exchange_ticks) {
        outbox_.tell("The exchange was not made. Accept again if you still want it.");
        outbox_.send(protocol::TradeRequest{TradeVerb::decline});
        own_.has_accepted = false;
    }
}

void SecureTrade::on_tick(const Ticked& /*tick*/) {
    if (!partner_) {
        return;
    }
    ++ticks_since_change_;
    if (closing_ticks_) {
        if (++*closing_ticks_ == max_closing_ticks) {
            on_closed({});
        }
    } else if (objects_.find(partner_) == nullptr) {
        request(TradeVerb::close);
    } else if (own_.has_accepted && theirs_.has_accepted) {
        watch_exchange();
    } else {
        ticks_exchanging_ = 0;
        watch_offers();
    }
}

} // namespace acdream::game
