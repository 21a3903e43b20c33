// The end of a player's description: spells, enchantments, options and possessions.
#include "protocol/belongings_fields.hpp"

namespace acdream::protocol {
namespace {

// Which sections the options have.
constexpr std::uint32_t has_shortcuts = 0x1;
constexpr std::uint32_t has_wanted_components = 0x8;
constexpr std::uint32_t has_spell_filters = 0x20;
constexpr std::uint32_t has_more_options = 0x40;
constexpr std::uint32_t has_eight_spell_bars = 0x400;
constexpr std::uint32_t known_sections = has_shortcuts | has_wanted_components | has_spell_filters |
                                         has_more_options | has_eight_spell_bars;

/// It comes after all of those.
constexpr std::uint32_t has_window_layout = 0x200;

template <class T>
T take(Decoder& io, std::string_view name) {
    T value{};
    io(name, value);
    return value;
}

std::vector<Enchantment> read_enchantments(Decoder& io) {
    constexpr std::uint32_t has_vitae = 0x4;
    const auto lists = take<std::uint32_t>(io, "kinds of enchantment");
    std::vector<Enchantment> all;
    for (const std::uint32_t list : {0x1U, 0x2U, 0x8U}) { // Factors, sums and cooldowns.
        if ((lists & list) != 0) {
            const auto some = take<std::vector<Enchantment>>(io, "enchantments");
            all.insert(all.end(), some.begin(), some.end());
        }
    }
    if ((lists & has_vitae) != 0) {
        all.push_back(take<Enchantment>(io, "vitae"));
    }
    return all;
}

void read_options(Decoder& io, std::uint32_t sections, Belongings& belongings) {
    if ((sections & has_shortcuts) != 0) {
        io("shortcuts", belongings.shortcuts);
    }
    for (int bar = 0; bar < ((sections & has_eight_spell_bars) != 0 ? 8 : 1); ++bar) {
        io("spell bar", belongings.grimoire.bars.at(bar));
    }
    if ((sections & has_wanted_components) != 0) {
        io("wanted components", belongings.grimoire.wanted_components);
    }
    if ((sections & has_spell_filters) != 0) {
        io("spell filters", belongings.grimoire.filter);
    }
    if ((sections & has_more_options) != 0) {
        io("more options", belongings.more_options);
    }
}

/// Whether the bytes are exactly the two lists that end a description.
bool is_possessions(ByteView bytes) {
    constexpr std::size_t listed_size = 8;
    constexpr std::size_t worn_size = 12;
    constexpr std::uint32_t last_item_kind = 2;
    Reader reader{bytes};
    const std::size_t carried = reader.read<std::uint32_t>();
    if (reader.remaining() < carried * listed_size + sizeof(std::uint32_t)) {
        return false;
    }
    Reader items{reader.take(carried * listed_size)};
    const std::size_t worn = reader.read<std::uint32_t>();
    bool is_sound = reader.remaining() == worn * worn_size;
    while (is_sound && items.remaining() > 0) {
        const auto [id, kind] = items.read<std::array<std::uint32_t, 2>>();
        is_sound = id != 0 && kind <= last_item_kind;
    }
    return is_sound;
}

/// Retail's client saves its window layout in a section that has no length. The lists that follow
/// it are found by how they end the message. Empty if they are not there.
ByteView find_possessions(ByteView bytes) {
    for (; bytes.size() >= 2 * sizeof(std::uint32_t); bytes = bytes.subspan(1)) {
        if (is_possessions(bytes)) {
            return bytes;
        }
    }
    return {};
}

void read_possessions(Decoder io, Belongings& belongings) {
    io("carried", belongings.carried);
    io("worn", belongings.worn);
    io.finish();
}

} // namespace

Belongings belongings_of(const PlayerDescription& player) {
    Decoder io{player.rest, "PlayerDescription's end"};
    Belongings belongings;
    if (player.has_spells) {
        for (const auto& [spell, unused] : take<std::map<std::uint32_t, float>>(io, "spells")) {
            belongings.grimoire.spells.push_back(spell);
        }
    }
    if (player.has_enchantments) {
        belongings.enchantments = read_enchantments(io);
    }
    const auto sections = take<std::uint32_t>(io, "sections");
    io("options", belongings.options);
    if ((sections & ~(known_sections | has_window_layout)) == 0) {
        read_options(io, sections, belongings);
    }
    if ((sections & ~known_sections) == 0) {
        read_possessions(io, belongings);
    } else if (const ByteView lists = find_possessions(ByteView{player.rest}.subspan(io.offset()));
               !lists.empty()) {
        read_possessions({lists, "PlayerDescription's end"}, belongings);
    }
    return belongings;
}

Bytes encode_belongings(const Belongings& belongings) {
    const Grimoire& grimoire = belongings.grimoire;
    const bool wants_components = !grimoire.wanted_components.empty();
    const bool has_any_shortcut = !belongings.shortcuts.empty();
    Encoder io{Charset::windows_1252};
    if (!grimoire.spells.empty()) {
        std::map<std::uint32_t, float> spells;
        for (const std::uint32_t spell : grimoire.spells) {
            spells[spell] = 2; // As ACE gives every player's.
        }
        io("spells", spells);
    }
    io("sections", (has_any_shortcut ? has_shortcuts : 0) |
                       (wants_components ? has_wanted_components : 0) | has_spell_filters |
                       has_more_options | has_eight_spell_bars);
    io("options", belongings.options);
    if (has_any_shortcut) {
        io("shortcuts", belongings.shortcuts);
    }
    for (const std::vector<std::uint32_t>& bar : grimoire.bars) {
        io("spell bar", bar);
    }
    if (wants_components) {
        io("wanted components", grimoire.wanted_components);
    }
    io("spell filters", grimoire.filter);
    io("more options", belongings.more_options);
    io("carried", belongings.carried);
    io("worn", belongings.worn);
    return std::move(io).finish();
}

Bytes encode_belongings(std::uint32_t options, const std::vector<ListedItem>& carried,
                        const std::vector<WornItem>& worn) {
    return encode_belongings({.options = options, .carried = carried, .worn = worn});
}

} // namespace acdream::protocol
