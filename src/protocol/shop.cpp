#include "protocol/shop.hpp"

#include "protocol/message_table.hpp"
#include "protocol/objects_fields.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Ware> auto& ware) {
    io("supply", ware.supply);
    io("id", ware.id);
    game_data_fields(io, ware.game);
}

void fields(auto& io, RecordOf<ShopTerms> auto& terms) {
    io("bought_types", terms.bought_types);
    io("min_value", terms.min_value);
    io("max_value", terms.max_value);
    io("buys_magic", terms.buys_magic);
    io("buying_rate", terms.buying_rate);
    io("selling_rate", terms.selling_rate);
    io("currency_class", terms.currency_class);
    io("currency_held", terms.currency_held);
    io("currency_name", terms.currency_name);
}

void fields(auto& io, RecordOf<ShopStock> auto& stock) {
    io("vendor", stock.vendor);
    io("terms", stock.terms);
    io("wares", stock.wares);
}

void fields(auto& io, RecordOf<Lot> auto& lot) {
    io("amount", lot.amount);
    io("id", lot.id);
}

void fields(auto& io, RecordOf<Buy> auto& buy) {
    io("vendor", buy.vendor);
    io("lots", buy.lots);
    io("currency_class", buy.currency_class);
}

void fields(auto& io, RecordOf<Sell> auto& sell) {
    io("vendor", sell.vendor);
    io("lots", sell.lots);
}

void add_shop_messages(MessageTable& table) {
    table.add(game_event(0x0062, "ApproachVendor"), "ShopStock", ShopStock{});
    table.add(game_action(0x005F, "Buy"), "Buy", Buy{});
    table.add(game_action(0x0060, "Sell"), "Sell", Sell{});
}

} // namespace acdream::protocol
