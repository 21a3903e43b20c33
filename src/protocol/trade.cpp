#include "protocol/trade.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<OpenTrade> auto& open) {
    io("partner", open.partner);
}

void fields(auto& io, RecordOf<OfferItem> auto& offer) {
    io("item", offer.item);
    io("place", offer.place);
}

void fields(auto& io, RecordOf<AcceptTrade> auto& accept) {
    io("partner", accept.partner);
    io("stamp", accept.stamp);
    io("status", accept.status);
    io("initiator", accept.initiator);
    io("has_own_accepted", accept.has_own_accepted);
    io("has_partner_accepted", accept.has_partner_accepted);
    io.rest("rest", accept.rest);
}

void fields(auto& /*io*/, RecordOf<TradeRequest> auto& /*request*/) {}

void fields(auto& io, RecordOf<TradeOpened> auto& opened) {
    io("initiator", opened.initiator);
    io("partner", opened.partner);
    io("stamp", opened.stamp);
}

void fields(auto& io, RecordOf<ItemOffered> auto& offer) {
    io("item", offer.item);
    io("side", offer.side);
    io("place", offer.place);
}

void fields(auto& io, RecordOf<OfferRefused> auto& refusal) {
    io("item", refusal.item);
    io("error", refusal.error);
}

void fields(auto& io, RecordOf<TradeStep> auto& step) {
    io("who", step.who);
}

void fields(auto& io, RecordOf<TradeClosed> auto& closed) {
    io("reason", closed.reason);
}

int form_of(const TradeRequest& request) {
    return static_cast<int>(request.kind);
}

int form_of(const TradeStep& step) {
    return static_cast<int>(step.kind);
}

void add_trade_messages(MessageTable& table) {
    using enum TradeRequest::Kind;
    using enum TradeStep::Kind;
    table.add(game_action(0x01F6, "OpenTradeNegotiations"), "OpenTrade", OpenTrade{});
    table.add(game_action(0x01F7, "CloseTradeNegotiations"), "TradeRequest", TradeRequest{close});
    table.add(game_action(0x01F8, "AddToTrade"), "OfferItem", OfferItem{});
    table.add(game_action(0x01FA, "AcceptTrade"), "AcceptTrade", AcceptTrade{});
    table.add(game_action(0x01FB, "DeclineTrade"), "TradeRequest", TradeRequest{decline});
    table.add(game_action(0x0204, "ResetTrade"), "TradeRequest", TradeRequest{clear});
    table.add(game_event(0x01FD, "RegisterTrade"), "TradeOpened", TradeOpened{});
    table.add(game_event(0x01FF, "CloseTrade"), "TradeClosed", TradeClosed{});
    table.add(game_event(0x0200, "AddToTrade"), "ItemOffered", ItemOffered{});
    table.add(game_event(0x0202, "AcceptTrade"), "TradeStep", TradeStep{accepted});
    table.add(game_event(0x0203, "DeclineTrade"), "TradeStep", TradeStep{declined});
    table.add(game_event(0x0205, "ResetTrade"), "TradeStep", TradeStep{cleared});
    table.add(game_event(0x0207, "TradeFailure"), "OfferRefused", OfferRefused{});
    table.add(game_event(0x0208, "ClearTradeAcceptance"), "TradeVoided", TradeVoided{});
}

} // namespace acdream::protocol
