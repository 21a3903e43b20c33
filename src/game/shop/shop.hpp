// The vendor whose stock is open: its wares and prices, and the player's baskets.
#pragma once

#include "game/character/character.hpp"
#include "game/features.hpp"
#include "game/inventory/item_locks.hpp"
#include "game/objects/nearby.hpp"
#include "game/use/uses.hpp"
#include "protocol/shop.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

/// What the player does.
enum class Trade { buy, sell };

using Lots = std::vector<protocol::Lot>;

/// What the player pays for so many of a ware, and gets for so many from a stack, as ACE rounds it.
std::int64_t asking_price(const protocol::ShopTerms& terms, const Object& ware,
                          std::uint32_t amount);
std::int64_t offered_price(const protocol::ShopTerms& terms, const Object& item,
                           std::uint32_t amount);

/// The heading under which it is listed, such as "Weapons".
std::string_view category_of(const Object& item);

class Shop {
public:
    /// Of one ware in one purchase. ACE would make any number, and then find no room for them.
    static constexpr std::uint32_t max_amount = 100'000;

    Shop(const Objects& objects, const Inventory& inventory, const ItemLocks& locks,
         const Character& character)
        : objects_{objects}, inventory_{inventory}, locks_{locks}, character_{character} {}

    void on_stock(const protocol::ShopStock& stock);
    void close_for_another(const UseBegun& use);
    void close_if_left_behind(const Ticked& tick);
    void close();

    /// Null while no shop is open.
    [[nodiscard]] const Object* vendor() const;
    [[nodiscard]] const protocol::ShopTerms& terms() const { return terms_; }

    /// The wares, or the possessions that the vendor would take, by category and then by name.
    [[nodiscard]] ObjectList on_offer(Trade trade) const;

    /// A ware, or a possession. Null if there is none.
    [[nodiscard]] const Object* find(Trade trade, ObjectId id) const;

    /// How many of it one deal can hold.
    [[nodiscard]] std::uint32_t most_of(Trade trade, const Object& item) const;

    /// Lots that are gone count for nothing.
    [[nodiscard]] std::int64_t price_of(Trade trade, const Lots& lots) const;

    /// Such as "12 pyreals".
    [[nodiscard]] std::string money_text(Trade trade, std::int64_t amount) const;
    [[nodiscard]] std::string_view currency_for(Trade trade, std::int64_t amount) const;

    /// What the player has of the currency that the vendor takes.
    [[nodiscard]] std::int64_t purse() const;

    /// Empty if the deal can be offered to the server.
    [[nodiscard]] std::string reason_to_refuse(Trade trade, const Lots& lots) const;

    /// Without what has since gone.
    [[nodiscard]] Lots basket(Trade trade) const;

    /// An amount of 0 takes it out.
    void set_in_basket(Trade trade, const protocol::Lot& lot);

private:
    [[nodiscard]] std::string reason_to_refuse(Trade trade, const protocol::Lot& lot) const;
    [[nodiscard]] std::string reason_not_to_sell(const Object& item) const;

    const Objects& objects_;
    const Inventory& inventory_;
    const ItemLocks& locks_;
    const Character& character_;
    ObjectId vendor_;
    protocol::ShopTerms terms_;
    std::map<ObjectId, Object> wares_;
    std::map<ObjectId, std::uint32_t> supplies_; ///< Of the wares that are limited.
    std::map<Trade, Lots> baskets_;
};

} // namespace acdream::game
