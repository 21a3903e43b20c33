#include "rules/options.hpp"

#include <algorithm>

namespace acdream::rules {
namespace {

using Group = Option::Group;

constexpr auto option_table = std::to_array<Option>({
    {0x00, 1, Group::combat, "repeat-attacks", "Repeat attacks"},
    {0x19, 28, Group::combat, "charge-attack", "Charge to attack"},
    {0x2A, 47, Group::combat, "lead-missiles", "Aim ahead of moving targets"},
    {0x2B, 48, Group::combat, "fast-missiles", "Use fast missiles"},
    {0x06, 6, Group::others, "allow-gifts", "Let players give me things"},
    {0x03, 17, Group::others, "ignore-trades", "Ignore trade requests"},
    {0x01, 2, Group::others, "ignore-allegiances", "Ignore allegiance requests"},
    {0x02, 3, Group::others, "ignore-fellowships", "Ignore fellowship requests"},
    {0x12, 29, Group::others, "accept-fellowships", "Accept fellowships at once"},
    {0x0F, 18, Group::others, "share-experience", "Share fellowship experience"},
    {0x11, 20, Group::others, "share-loot", "Share fellowship loot"},
    {0x10, 19, Group::others, "accept-loot-permits", "Accept leave to loot corpses"},
    {0x27, 44, Group::others, "appear-offline", "Appear offline"},
    {0x2F, 52, Group::appearance, "show-helm", "Show my helm"},
    {0x32, 55, Group::appearance, "show-cloak", "Show my cloak"},
    {0x09, 9, Group::appearance, "deceive", "Deceive those who assess me"},
    {0x1C, 33, Group::appearance, "show-birth", "Show my date of birth"},
    {0x1D, 37, Group::appearance, "show-age", "Show my age"},
    {0x1E, 34, Group::appearance, "show-chess-rank", "Show my chess rank"},
    {0x1F, 35, Group::appearance, "show-fishing", "Show my fishing skill"},
    {0x20, 36, Group::appearance, "show-deaths", "Show my number of deaths"},
    {0x28, 45, Group::appearance, "show-titles", "Show my number of titles"},
    {0x23, 40, Group::chat, "hear-general", "Hear General"},
    {0x24, 41, Group::chat, "hear-trade", "Hear Trade"},
    {0x25, 42, Group::chat, "hear-lfg", "Hear LFG"},
    {0x26, 43, Group::chat, "hear-roleplay", "Hear Roleplay"},
    {0x1B, 30, Group::chat, "hear-allegiance", "Hear my allegiance"},
    {0x2E, 51, Group::chat, "hear-society", "Hear my society"},
    {0x18, 27, Group::chat, "hear-logins", "Hear of allegiance logins"},
    {0x34, 57, Group::chat, "hear-pk-deaths", "Hear of player killers' deaths"},
    {0x1A, 31, Group::items, "ask-before-crafting", "Ask, with the odds, before crafting"},
    {0x2D, 50, Group::items, "ask-before-rares", "Ask before using a rare gem"},
    {0x04, 16, Group::old_client, "calm-weather", "Leave out most weather"},
    {0x05, 32, Group::old_client, "always-day", "Always daylight"},
    {0x30, 53, Group::old_client, "no-fog", "Leave out distant fog"},
    {0x07, 7, Group::old_client, "keep-target-in-view", "Keep the target in view"},
    {0x08, 8, Group::old_client, "world-tooltips", "Tooltips in the world"},
    {0x0A, 10, Group::old_client, "run-by-default", "Run by default"},
    {0x0B, 11, Group::old_client, "stay-in-chat", "Stay in chat after sending"},
    {0x0C, 12, Group::old_client, "advanced-combat", "Advanced combat bar"},
    {0x0D, 13, Group::old_client, "auto-target", "Target the next foe"},
    {0x0E, 15, Group::old_client, "vivid-target", "Vivid target mark"},
    {0x13, 21, Group::old_client, "side-by-side-vitals", "Vitals side by side"},
    {0x14, 22, Group::old_client, "radar-coordinates", "Coordinates by the radar"},
    {0x15, 23, Group::old_client, "spell-durations", "Show spell durations"},
    {0x16, 25, Group::old_client, "no-house-effects", "Leave out house barriers"},
    {0x17, 26, Group::old_client, "drag-to-trade", "Dragging to a player trades"},
    {0x21, 38, Group::old_client, "timestamps", "Timestamps"},
    {0x22, 39, Group::old_client, "salvage-many", "Salvage many materials at once"},
    {0x29, 46, Group::old_client, "prefer-main-pack", "Prefer the main pack"},
    {0x2C, 49, Group::old_client, "filter-language", "Filter language"},
    {0x31, 54, Group::old_client, "mouse-turning", "Mouse turning"},
    {0x33, 56, Group::old_client, "lock-interface", "Lock the interface"},
});

} // namespace

std::span<const Option> all_options() {
    return option_table;
}

const Option* find_option(protocol::CharacterOption number) {
    const auto* const found =
        std::ranges::find(option_table, static_cast<std::uint32_t>(number), &Option::number);
    return found != option_table.end() ? found : nullptr;
}

} // namespace acdream::rules
