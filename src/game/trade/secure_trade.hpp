// A secure trade with another player. A server exchanges whatever is on offer when the second
// acceptance reaches it, so it falls to us to see that this is what the player saw.
#pragma once

#include "game/features.hpp"
#include "protocol/trade.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

class SecureTrade {
public:
    /// An item as it was when it was last looked at.
    struct Offer {
        ObjectId item;
        std::uint32_t count = 0;  ///< 0 if it is gone, or has yet to be described.
        std::size_t contents = 0; ///< Of a pack of the player's.

        bool operator==(const Offer&) const = default;
    };

    struct Side {
        std::vector<Offer> offers;
        bool has_accepted = false;
    };

    SecureTrade(Objects& objects, const Inventory& inventory, Outbox& outbox)
        : objects_{objects}, inventory_{inventory}, outbox_{outbox} {}

    static void add_handlers(Handlers& handlers);

    // These fail the command if they cannot be done.
    void offer(ObjectId item);
    void accept();
    void request(protocol::TradeRequest::Kind kind);

    [[nodiscard]] bool is_open() const { return partner_ && !closing_ticks_; }
    [[nodiscard]] ObjectId partner() const { return partner_; }
    [[nodiscard]] const Side& own() const { return own_; }
    [[nodiscard]] const Side& theirs() const { return theirs_; }
    [[nodiscard]] bool is_on_offer(ObjectId item) const;

    /// Not for a moment after a change, so that a click meant for the old offer does nothing.
    [[nodiscard]] bool may_accept() const;

    /// The player has accepted, and the server has yet to say so.
    [[nodiscard]] bool is_accepting() const { return is_accepting_; }

    /// How many exchanges have been made.
    [[nodiscard]] int exchanges() const { return exchanges_; }

private:
    void on_opened(const protocol::TradeOpened& opened);
    void on_offered(const protocol::ItemOffered& offered);
    void on_refused(const protocol::OfferRefused& refusal);
    void on_step(const protocol::TradeStep& step);
    void on_voided(const protocol::TradeVoided& voided);
    void on_closed(const protocol::TradeClosed& closed);
    void on_notice(const protocol::Notice& notice);
    void on_tick(const Ticked& tick);

    void insist_on_trade() const;
    void close_on_intruder(ObjectId intruder);
    void note_change();
    void note_changed_offer();
    void clear_offers();
    void watch_offers();
    void watch_exchange();
    [[nodiscard]] Offer look_at(ObjectId item, bool is_own) const;

    Objects& objects_;
    const Inventory& inventory_;
    Outbox& outbox_;
    ObjectId partner_;
    Side own_;
    Side theirs_;
    bool is_accepting_ = false;
    int ticks_since_change_ = 0;
    int ticks_exchanging_ = 0;
    std::optional<int> closing_ticks_;
    int exchanges_ = 0;
};

} // namespace acdream::game
