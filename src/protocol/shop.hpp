// Messages for buying from a vendor and selling to one. A purchase or a sale ends with UseDone,
// whether it was made or not.
#pragma once

#include "acdream/protocol/objects.hpp"

namespace acdream::protocol {

/// Its id is not that of an object in the world.
struct Ware {
    std::uint32_t supply = 0; ///< The low 24 bits are a signed count, and -1 is no limit.
    ObjectId id;
    GameData game;
};

struct ShopTerms {
    std::uint32_t bought_types = 0; ///< Bits of item_type.
    std::int32_t min_value = 0;     ///< Of what it buys. Either is -1 for no limit.
    std::int32_t max_value = 0;
    bool buys_magic = false;
    float buying_rate = 1;            ///< Of a thing's value, what the vendor pays.
    float selling_rate = 1;           ///< What it asks.
    std::uint32_t currency_class = 0; ///< 0 for coins. Sales are always paid in coins.
    std::uint32_t currency_held = 0;  ///< After a purchase ACE still counts what was spent.
    std::string currency_name;        ///< In the plural.
};

/// Server: a vendor has been used, or has made a deal.
/// ACE: GameEventApproachVendor.
struct ShopStock {
    ObjectId vendor;
    ShopTerms terms;
    std::vector<Ware> wares;
};

struct Lot {
    std::uint32_t amount = 1;
    ObjectId id;
};

/// Client.
/// ACE: GameActionBuyItems.
struct Buy {
    ObjectId vendor;
    std::vector<Lot> lots;
    std::uint32_t currency_class = 0;
};

/// Client: ACE takes each stack whole, whatever the amount.
/// ACE: GameActionSellItems.
struct Sell {
    ObjectId vendor;
    std::vector<Lot> lots;
};

} // namespace acdream::protocol
