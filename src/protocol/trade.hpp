// Messages for a secure trade between two players.
#pragma once

#include "acdream/core/ids.hpp"

#include <vector>

namespace acdream::protocol {

/// Client: the server walks the player to the partner, and opens the trade for both unasked.
/// ACE: GameActionOpenTradeNegotiations.
struct OpenTrade {
    ObjectId partner;
};

/// Client: ACE then drops both acceptances, and does not say so.
/// ACE: GameActionAddToTrade.
struct OfferItem {
    ObjectId item;
    std::uint32_t place = 0;
};

/// Client: ACE reads none of it, and takes whatever is on offer when this reaches it.
/// ACE: GameActionAcceptTrade.
struct AcceptTrade {
    ObjectId partner;
    double stamp = 0;
    std::uint32_t status = 0;
    ObjectId initiator;
    bool has_own_accepted = true;
    bool has_partner_accepted = false;
    std::vector<std::byte> rest; ///< Retail's client adds the two lists of items.
};

/// ACE: GameActionDeclineTrade, GameActionResetTrade, GameActionCloseTradeNegotiations.
struct TradeRequest {
    enum class Kind { decline, clear, close };

    Kind kind = Kind::decline;
};

/// Server: the one who was invited gets the initiator's id twice.
/// ACE: GameEventRegisterTrade.
struct TradeOpened {
    ObjectId initiator;
    ObjectId partner;
    double stamp = 0;
};

/// Server: an item of the partner's has been described first.
/// ACE: GameEventAddToTrade.
struct ItemOffered {
    enum class Side : std::uint32_t { own = 1, partners = 2 };

    ObjectId item;
    Side side = Side::own;
    std::uint32_t place = 0;
};

/// ACE: GameEventTradeFailure.
struct OfferRefused {
    ObjectId item;
    std::uint32_t error = 0; ///< A notice_code, or 0.
};

/// Server: one of the two has done that. The offers are also cleared after an exchange.
/// ACE: GameEventAcceptTrade, GameEventDeclineTrade, GameEventResetTrade.
struct TradeStep {
    enum class Kind { accepted, declined, cleared };

    Kind kind = Kind::accepted;
    ObjectId who;
};

/// Server: the exchange cannot be made, as when a pack is full. ACE also drops the offers.
/// ACE: GameEventClearTradeAcceptance.
struct TradeVoided {};

/// ACE: GameEventCloseTrade.
struct TradeClosed {
    std::uint32_t reason = 0; ///< ACE: EndTradeReason. A notice gives it too.
};

} // namespace acdream::protocol
