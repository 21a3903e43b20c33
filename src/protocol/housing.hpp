// Messages about houses: buying one, its rent, and who may come in.
#pragma once

#include "acdream/protocol/objects.hpp"

namespace acdream::protocol {

/// ACE: HouseType.
enum class HouseKind : std::uint32_t { cottage = 1, villa, mansion, apartment };

/// One of the things that make up a price or a rent.
struct HousePayment {
    std::int32_t needed = 0;
    std::int32_t paid = 0;
    std::uint32_t class_id = 0;
    std::string name;
    std::string plural_name;
};

/// Server: what a house's sign says. ACE calls the sign a slumlord.
/// ACE: GameEventHouseProfile.
struct HouseOffer {
    // Bits of `flags`.
    static constexpr std::uint32_t is_for_sale = 0x1;
    static constexpr std::uint32_t is_for_monarchs = 0x2;

    ObjectId sign;
    std::uint32_t number = 0;
    ObjectId owner;
    std::uint32_t flags = is_for_sale;
    std::int32_t min_level = -1; ///< Each of these four is -1 if there is no such limit.
    std::int32_t max_level = -1;
    std::int32_t min_rank = -1;
    std::int32_t max_rank = -1;
    bool is_rent_free = false;
    HouseKind kind = HouseKind::cottage;
    std::string owner_name;
    std::vector<HousePayment> price;
    std::vector<HousePayment> rent;
};

/// Client: the server takes what it needs of the items. It refuses too little without a word.
/// ACE: GameActionHouseBuyHouse, GameActionHouseRentHouse.
struct PayForHouse {
    bool is_rent = false;
    ObjectId sign;
    std::vector<ObjectId> items;
};

/// Server: the house of the player's account. The times are Unix's.
/// ACE: GameEventHouseData.
struct OwnHouse {
    std::uint32_t bought_at = 0;
    std::uint32_t rent_period_began_at = 0;
    HouseKind kind = HouseKind::cottage;
    bool is_rent_free = false;
    std::vector<HousePayment> price;
    std::vector<HousePayment> rent;
    Position position;
};

/// ACE: GameEventHouseStatus.
struct NoHouse {
    std::uint32_t reason = 0;
};

/// Server: who may pass a house's barrier has changed.
/// ACE: GameEventHouseUpdateRestrictions.
struct HouseAccessUpdate {
    std::uint8_t counter = 0;
    ObjectId house;
    HouseAccess access;
};

struct HouseGuest {
    bool may_use_storage = false;
    std::string name;
};

/// ACE: GameEventUpdateHAR.
struct GuestList {
    // Bits of `flags`.
    static constexpr std::uint32_t is_open = 0x1;
    static constexpr std::uint32_t admits_allegiance = 0x2;
    static constexpr std::uint32_t opens_storage_to_allegiance = 0x4;

    std::uint32_t version = 0;
    std::uint32_t flags = 0;
    ObjectId monarch;
    std::map<std::uint32_t, HouseGuest> guests;
    std::vector<ObjectId> roommates; ///< The account's other characters.
};

/// Client: the running of one's house. Most are answered in plain text.
struct HouseRequest {
    /// In order of what they carry. housing.cpp has ACE's names for them.
    enum class Kind {
        // Nothing.
        query,
        abandon,
        list_guests,
        remove_all_guests,
        open_storage_to_all,
        close_storage_to_all,
        boot_all,
        // On or off.
        set_open,
        show_hooks,
        admit_allegiance,
        open_storage_to_allegiance,
        // A name, and on or off.
        open_storage,
        // A name.
        add_guest,
        remove_guest,
        boot,
    };

    Kind kind = Kind::query;
    bool is_on = false;
    std::string name;

    [[nodiscard]] bool has_name() const { return kind >= Kind::open_storage; }
};

/// Client: answered by HousesForSale.
/// ACE: GameActionHouseListAvailable.
struct AskHousesForSale {
    HouseKind kind = HouseKind::cottage;
};

/// ACE: GameEventHouseAvailableHouses.
struct HousesForSale {
    HouseKind kind = HouseKind::cottage;
    std::vector<CellId> cells;
    std::uint32_t count = 0;
};

/// ACE: GameActionHouseQueryLord.
struct AskHouseSign {
    ObjectId sign;
};

} // namespace acdream::protocol
