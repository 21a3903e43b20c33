#include "game/shop/deals.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// For each split, and for the answer.
constexpr int max_deal_ticks = 10 * ticks_per_second;

/// Deals gives up on each step by itself. This only bounds a long row of them.
constexpr double whole_deal_timeout_s = 600;

struct DealEnded {
    bool succeeded = false;
};

} // namespace

cmd::Task Deals::begin(Trade trade, Lots lots) {
    if (deal_) {
        cmd::fail("the last deal has not ended yet");
    }
    if (const std::string reason = shop_.reason_to_refuse(trade, lots); !reason.empty()) {
        cmd::fail(reason);
    }
    deal_ = Deal{trade, std::move(lots), shop_.vendor()->id()};
    const auto has_ended = [endings = outbox_.watch<DealEnded>()](cmd::Elapsed /*elapsed*/) {
        const std::optional<DealEnded> ending = endings.take();
        if (ending && !ending->succeeded) {
            cmd::fail("the deal was not made");
        }
        return ending.has_value();
    };
    return cmd::Task::until(has_ended, {"the deal did not end", whole_deal_timeout_s});
}

void Deals::advance(const Ticked& /*tick*/) {
    if (!deal_) {
        return;
    }
    const bool is_free = !inventory_.is_busy() && !inventory_.is_rising() && !uses_.is_busy();
    if (++deal_->ticks_waited > max_deal_ticks) {
        give_up();
    } else if (deal_->split) {
        adopt_split_stack();
    } else if (deal_->receipt.empty() && is_free) {
        // Anything may have changed since the player asked.
        const bool is_same_shop =
            shop_.vendor() != nullptr && shop_.vendor()->id() == deal_->vendor;
        const std::string reason = is_same_shop ? shop_.reason_to_refuse(deal_->trade, deal_->lots)
                                                : "you have left the shop";
        if (!reason.empty()) {
            end(false, fmt::format("The deal is off: {}.", reason));
        } else if (!begin_next_split()) {
            send();
        }
    }
}

void Deals::give_up() {
    if (deal_->receipt.empty()) {
        end(false, "The deal is off: the server has not answered an earlier request.");
        return;
    }
    for (const protocol::Lot& lot : deal_->lots) {
        shop_.set_in_basket(deal_->trade, {0, lot.id}); // Or a second try might deal twice.
    }
    end(false, "The server has not answered. Look in your packs before you try again.");
}

bool Deals::begin_next_split() {
    for (std::size_t index = 0; deal_->trade == Trade::sell && index < deal_->lots.size();
         ++index) {
        const protocol::Lot lot = deal_->lots[index];
        const Object& stack = *shop_.find(Trade::sell, lot.id);
        if (lot.amount < stack.count()) {
            deal_->split = Split{index, stack.description.game.class_id};
            for (const Object* item : inventory_.possessions()) {
                deal_->split->held_before.push_back(item->id());
            }
            deal_->ticks_waited = 0;
            inventory_.ask(SplitStack{lot.id, lot.amount}, outbox_);
            return true;
        }
    }
    return false;
}

void Deals::adopt_split_stack() {
    const Split& split = *deal_->split;
    protocol::Lot& lot = deal_->lots[split.lot];
    for (const Object* item : inventory_.possessions()) {
        if (item->description.game.class_id == split.class_id && item->count() == lot.amount &&
            std::ranges::count(split.held_before, item->id()) == 0) {
            shop_.set_in_basket(Trade::sell, {0, lot.id});
            lot.id = item->id();
            deal_->split.reset();
            return;
        }
    }
}

void Deals::on_move_finished(const MoveFinished& move) {
    if (deal_ && deal_->split && move.was_refused) {
        end(false, "The stack could not be split, so nothing was sold.");
    }
}

void Deals::send() {
    const Trade trade = deal_->trade;
    for (const protocol::Lot& lot : deal_->lots) {
        deal_->receipt.push_back(
            fmt::format("You {} {}{} for {}.", trade == Trade::buy ? "buy" : "sell",
                        shop_.find(trade, lot.id)->full_name(),
                        lot.amount > 1 ? fmt::format(" ({})", lot.amount) : "",
                        shop_.money_text(trade, shop_.price_of(trade, {lot}))));
    }
    deal_->price = shop_.price_of(trade, deal_->lots);
    deal_->purse_before = shop_.purse();
    if (trade == Trade::buy) {
        outbox_.send(protocol::Buy{deal_->vendor, deal_->lots, shop_.terms().currency_class});
    } else {
        outbox_.send(protocol::Sell{deal_->vendor, deal_->lots});
    }
    deal_->ticks_waited = 0;
}

void Deals::on_answer(const UseFinished& /*answer*/) {
    if (deal_ && !deal_->receipt.empty()) {
        deal_->trade == Trade::buy ? end_purchase() : end_sale();
    }
}

// ACE passes over a lot that it cannot deal in, and often without a word. So these two go by what
// has changed hands.

void Deals::end_purchase() {
    const std::int64_t spent = deal_->purse_before - shop_.purse();
    if (spent <= 0) {
        end(false, "Nothing was bought.");
        return;
    }
    const bool is_whole = spent == deal_->price;
    for (std::size_t index = 0; index < deal_->lots.size(); ++index) {
        shop_.set_in_basket(Trade::buy, {0, deal_->lots[index].id});
        if (is_whole) {
            outbox_.tell(deal_->receipt[index]);
        }
    }
    end(is_whole, is_whole ? ""
                           : fmt::format("You paid {}, and not {}. Look in your packs.",
                                         shop_.money_text(Trade::buy, spent), deal_->price));
}

void Deals::end_sale() {
    std::size_t sold = 0;
    for (std::size_t index = 0; index < deal_->lots.size(); ++index) {
        if (shop_.find(Trade::sell, deal_->lots[index].id) == nullptr) {
            outbox_.tell(deal_->receipt[index]);
            ++sold;
        } else {
            shop_.set_in_basket(Trade::sell, {0, deal_->lots[index].id}); // It would fail again.
        }
    }
    end(sold == deal_->lots.size(), sold > 0 ? "" : "Nothing was sold.");
}

void Deals::end(bool succeeded, std::string_view line) {
    deal_.reset();
    if (!line.empty()) {
        outbox_.tell(std::string{line});
    }
    outbox_.notify(DealEnded{succeeded});
}

} // namespace acdream::game
