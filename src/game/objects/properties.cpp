// Only a property that a description also holds is kept. The others come with each appraisal.
#include "game/objects/properties.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/objects.hpp"

namespace acdream::game {
namespace {

using protocol::GameData;

// ACE: PropertyInt, PropertyBool and their like.
enum class IntKey : std::uint32_t {
    item_type = 1,
    coverage = 4,
    valid_slots = 9,
    usable = 16,
    icon_effects = 18,
    value = protocol::property::int_value,
    max_uses = 91,
    uses_left = 92,
    radar_colour = 95,
    material = protocol::property::int_material,
    player_killer_status = 134,
};
enum class BoolKey : std::uint32_t {
    stuck = 1,
    locked = 3,
    attackable = 19,
    inscribable = 22,
    ui_hidden = 24,
    retained = 91,
};
enum class ObjectIdKey : std::uint32_t { monarch = 26, house_owner = 32 };
enum class DataIdKey : std::uint32_t { icon = 8, icon_overlay = 50, icon_underlay = 52 };

void set_flag(GameData& data, std::uint32_t bit, bool is_set) {
    data.flags = is_set ? data.flags | bit : data.flags & ~bit;
}

void set_player_killer_status(GameData& data, std::uint32_t status) {
    constexpr std::uint32_t player_killer = 0x4;
    constexpr std::uint32_t pk_lite = 0x40;
    set_flag(data, protocol::description_flag::player_killer, status == player_killer);
    set_flag(data, protocol::description_flag::pk_lite, status == pk_lite);
}

void set_property(GameData& data, std::uint32_t key, std::int32_t number) {
    const auto value = static_cast<std::uint32_t>(number);
    switch (IntKey{key}) {
    case IntKey::item_type:
        data.item_type = value;
        break;
    case IntKey::coverage:
        data.coverage = value;
        break;
    case IntKey::valid_slots:
        data.valid_slots = value;
        break;
    case IntKey::usable:
        data.usable = value;
        break;
    case IntKey::icon_effects:
        data.icon_effects = value;
        break;
    case IntKey::value:
        data.value = value;
        break;
    case IntKey::max_uses:
        data.max_uses = static_cast<std::uint16_t>(value);
        break;
    case IntKey::uses_left:
        data.uses_left = static_cast<std::uint16_t>(value);
        break;
    case IntKey::radar_colour:
        data.radar_colour = static_cast<std::uint8_t>(value);
        break;
    case IntKey::material:
        data.material = value;
        break;
    case IntKey::player_killer_status:
        set_player_killer_status(data, value);
        break;
    }
}

void set_property(GameData& data, std::uint32_t key, bool is_set) {
    namespace bit = protocol::description_flag;
    switch (BoolKey{key}) {
    case BoolKey::stuck:
        return set_flag(data, bit::stuck, is_set);
    case BoolKey::locked:
        return set_flag(data, bit::openable, !is_set);
    case BoolKey::attackable:
        return set_flag(data, bit::attackable, is_set);
    case BoolKey::inscribable:
        return set_flag(data, bit::inscribable, is_set);
    case BoolKey::ui_hidden:
        return set_flag(data, bit::ui_hidden, is_set);
    case BoolKey::retained:
        return set_flag(data, bit::retained, is_set);
    }
}

void set_property(GameData& data, std::uint32_t key, const std::string& text) {
    if (key == protocol::property::string_name) {
        data.name = shortened(text, Objects::max_name_size);
    }
}

void set_property(GameData& data, std::uint32_t key, DataId id) {
    switch (DataIdKey{key}) {
    case DataIdKey::icon:
        data.icon = id;
        break;
    case DataIdKey::icon_overlay:
        data.icon_overlay = id;
        break;
    case DataIdKey::icon_underlay:
        data.icon_underlay = id;
        break;
    }
}

void set_property(GameData& data, std::uint32_t key, ObjectId id) {
    switch (ObjectIdKey{key}) {
    case ObjectIdKey::monarch:
        data.monarch = id;
        break;
    case ObjectIdKey::house_owner:
        data.house_owner = id;
        break;
    }
}

template <class Update>
void change_description(const Update& update, Objects& objects) {
    if (Object* object = objects.find(update.object.value_or(objects.player_id()))) {
        set_property(object->description.game, update.key, update.value);
    }
}

} // namespace

void add_property_handlers(Handlers& handlers) {
    handlers.on(change_description<protocol::IntUpdate>);
    handlers.on(change_description<protocol::BoolUpdate>);
    handlers.on(change_description<protocol::StringUpdate>);
    handlers.on(change_description<protocol::DataIdUpdate>);
    handlers.on(change_description<protocol::ObjectIdUpdate>);
}

} // namespace acdream::game
