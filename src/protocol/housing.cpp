#include "protocol/housing.hpp"

#include "protocol/message_table.hpp"
#include "protocol/objects_fields.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<HousePayment> auto& payment) {
    io("needed", payment.needed);
    io("paid", payment.paid);
    io("class_id", payment.class_id);
    io("name", payment.name);
    io("plural_name", payment.plural_name);
}

void fields(auto& io, RecordOf<HouseOffer> auto& offer) {
    io("sign", offer.sign);
    io("number", offer.number);
    io("owner", offer.owner);
    io("flags", offer.flags);
    io("min_level", offer.min_level);
    io("max_level", offer.max_level);
    io("min_rank", offer.min_rank);
    io("max_rank", offer.max_rank);
    io("is_rent_free", offer.is_rent_free);
    io("kind", offer.kind);
    io("owner_name", offer.owner_name);
    io("price", offer.price);
    io("rent", offer.rent);
}

void fields(auto& io, RecordOf<PayForHouse> auto& pay) {
    io("sign", pay.sign);
    io("items", pay.items);
}

void fields(auto& io, RecordOf<OwnHouse> auto& house) {
    io("bought_at", house.bought_at);
    io("rent_period_began_at", house.rent_period_began_at);
    io("kind", house.kind);
    io("is_rent_free", house.is_rent_free);
    io("price", house.price);
    io("rent", house.rent);
    io("position", house.position);
}

void fields(auto& io, RecordOf<NoHouse> auto& none) {
    io("reason", none.reason);
}

void fields(auto& io, RecordOf<HouseAccessUpdate> auto& update) {
    io("counter", update.counter);
    io("house", update.house);
    io("access", update.access);
}

void fields(auto& io, RecordOf<HouseGuest> auto& guest) {
    io("may_use_storage", guest.may_use_storage);
    io("name", guest.name);
}

void fields(auto& io, RecordOf<GuestList> auto& list) {
    io("version", list.version);
    io("flags", list.flags);
    io("monarch", list.monarch);
    io("guests", list.guests);
    io("roommates", list.roommates);
}

void fields(auto& io, RecordOf<HouseRequest> auto& request) {
    using Kind = HouseRequest::Kind;
    if (request.has_name()) {
        io("name", request.name);
    }
    if (request.kind >= Kind::set_open && request.kind <= Kind::open_storage) {
        io("is_on", request.is_on);
    }
}

void fields(auto& io, RecordOf<AskHousesForSale> auto& ask) {
    io("kind", ask.kind);
}

void fields(auto& io, RecordOf<HousesForSale> auto& houses) {
    io("kind", houses.kind);
    io("cells", houses.cells);
    io("count", houses.count);
}

void fields(auto& io, RecordOf<AskHouseSign> auto& ask) {
    io("sign", ask.sign);
}

int form_of(const PayForHouse& pay) {
    return pay.is_rent ? 1 : 0;
}

int form_of(const HouseRequest& request) {
    return static_cast<int>(request.kind);
}

void add_housing_messages(MessageTable& table) {
    table.add(game_event(0x021D, "HouseProfile"), "HouseOffer", HouseOffer{});
    table.add(game_event(0x0225, "HouseData"), "OwnHouse", OwnHouse{});
    table.add(game_event(0x0226, "HouseStatus"), "NoHouse", NoHouse{});
    table.add(game_event(0x0248, "HouseUpdateRestrictions"), "HouseAccessUpdate",
              HouseAccessUpdate{});
    table.add(game_event(0x0257, "UpdateHAR"), "GuestList", GuestList{});
    table.add(game_event(0x0271, "AvailableHouses"), "HousesForSale", HousesForSale{});
    table.add(game_action(0x021C, "BuyHouse"), "PayForHouse", PayForHouse{});
    table.add(game_action(0x0221, "RentHouse"), "PayForHouse", PayForHouse{.is_rent = true});
    table.add(game_action(0x0270, "ListAvailableHouses"), "AskHousesForSale", AskHousesForSale{});
    table.add(game_action(0x0258, "QueryLord"), "AskHouseSign", AskHouseSign{},
              "using a house's sign shows its terms, and ACE does not answer this");

    using Kind = HouseRequest::Kind;
    const auto add = [&table](std::uint32_t type, std::string_view ace_name, Kind kind) {
        table.add(game_action(type, ace_name), "HouseRequest", HouseRequest{kind});
    };
    add(0x021E, "HouseQuery", Kind::query);
    add(0x021F, "AbandonHouse", Kind::abandon);
    add(0x0245, "AddPermanentGuest", Kind::add_guest);
    add(0x0246, "RemovePermanentGuest", Kind::remove_guest);
    add(0x0247, "SetOpenHouseStatus", Kind::set_open);
    add(0x0249, "ChangeStoragePermission", Kind::open_storage);
    add(0x024A, "BootSpecificHouseGuest", Kind::boot);
    add(0x024C, "RemoveAllStoragePermission", Kind::close_storage_to_all);
    add(0x024D, "RequestFullGuestList", Kind::list_guests);
    add(0x025C, "AddAllStoragePermission", Kind::open_storage_to_all);
    add(0x025E, "RemoveAllPermanentGuests", Kind::remove_all_guests);
    add(0x025F, "BootEveryone", Kind::boot_all);
    add(0x0266, "SetHooksVisibility", Kind::show_hooks);
    add(0x0267, "ModifyAllegianceGuestPermission", Kind::admit_allegiance);
    add(0x0268, "ModifyAllegianceStoragePermission", Kind::open_storage_to_allegiance);
}

} // namespace acdream::protocol
