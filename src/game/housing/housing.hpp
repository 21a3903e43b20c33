// The player's house, and the sign of one that it is reading.
#pragma once

#include "game/features.hpp"
#include "game/inventory/item_locks.hpp"
#include "protocol/housing.hpp"

namespace acdream::game {

struct Housing {
    std::optional<protocol::HouseOffer> offer; ///< From the sign that is open.
    std::optional<protocol::OwnHouse> own;
    protocol::GuestList guests; ///< Of `own`.
};

/// The word after "house guest" or "house storage".
enum class GuestVerb { list, add, remove, add_all, remove_all, add_allegiance, remove_allegiance };

/// What the player would hand over for a price or a rent.
struct Payment {
    std::vector<ObjectId> items;
    std::vector<std::int64_t> held; ///< For each of its parts, how much the player can spare.
    bool is_enough = true;
    std::int64_t overpaid = 0; ///< In pyreals. No change is given for a trade note.
};

/// What is worn or locked is not spent.
Payment payment_for(std::span<const protocol::HousePayment> parts, const Inventory& inventory);

std::int64_t still_owed(const protocol::HousePayment& part);

/// Such as "2000 Pyreals, 1 Writ of Refuge": all of it, or what is still owed.
std::string in_words(std::span<const protocol::HousePayment> parts, bool only_owed = false);

std::string_view name_of(protocol::HouseKind kind);

int rent_period_days(protocol::HouseKind kind);

/// A sentence on whether the rent is paid, and until when.
std::string rent_in_words(const protocol::OwnHouse& house);

/// Sentences on who may buy it. Empty if anybody may.
std::string limits_in_words(const protocol::HouseOffer& offer);

void add_barriers(Features& features);
void add_house_commands(cmd::Table& table);

} // namespace acdream::game
