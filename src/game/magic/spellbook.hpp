// The spells that the character knows, its eight bars of them, and what it has to cast them with.
#pragma once

#include "game/character/character.hpp"
#include "rules/magic.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

using rules::SpellId;

/// An event, before any message. Which tapers a spell needs depends on it.
struct AccountNamed {
    std::string name;
};

struct ComponentNeed {
    std::uint32_t id = 0;
    std::uint32_t needed = 0;
    std::uint32_t held = 0;
};

class Spellbook {
public:
    Spellbook(const world::Loader& loader, const Character& character, const Objects& objects,
              const Inventory& inventory, Outbox& outbox)
        : loader_{loader}, character_{character}, objects_{objects}, inventory_{inventory},
          outbox_{outbox} {}

    void on_account(const AccountNamed& account) { account_ = account.name; }
    void on_description(const protocol::PlayerDescription& player);
    void on_update(const protocol::SpellbookUpdate& update);

    /// It is read when it is first needed, since many characters never cast.
    [[nodiscard]] const rules::SpellLore& lore() const;
    [[nodiscard]] std::string name_of(SpellId id) const;

    [[nodiscard]] const protocol::Grimoire& grimoire() const { return grimoire_; }
    [[nodiscard]] bool knows(SpellId id) const;

    /// The known spells and the held wand's own, by name, as far as the DAT files describe them.
    [[nodiscard]] std::vector<const dat::Spell*> castable() const;

    /// Null if the player holds none.
    [[nodiscard]] const Object* held_wand() const;

    /// Whether it is cast from the wand's mana, with no components.
    [[nodiscard]] bool is_from_wand(SpellId id) const;

    /// Of all its components, in the formula's order.
    [[nodiscard]] std::vector<ComponentNeed> needs_of(const dat::Spell& spell) const;
    [[nodiscard]] std::uint32_t count_held(std::uint32_t class_id) const;

    /// Such as "2 Prismatic Taper". Empty if none is.
    [[nodiscard]] std::vector<std::string> missing_components(const dat::Spell& spell) const;

    /// Bars and places count from 0. A spell that is on the bar already moves along it.
    void put_on_bar(SpellId id, std::size_t bar, std::size_t place);
    void take_off_bar(SpellId id, std::size_t bar);
    void set_filter(std::uint32_t bits);
    void set_wanted(std::uint32_t class_id, std::uint32_t amount);

    // Which bar shows, and which of its spells the attack key casts. Both go round.
    void choose_bar(std::size_t bar) { chosen_bar_ = bar % protocol::spell_bar_count; }
    void choose_place(std::size_t place) { chosen_places_.at(chosen_bar_) = place; }
    [[nodiscard]] std::size_t chosen_bar() const { return chosen_bar_; }
    [[nodiscard]] std::size_t chosen_place() const;
    [[nodiscard]] std::span<const std::uint32_t> spells_on_chosen_bar() const {
        return grimoire_.bars.at(chosen_bar_);
    }

private:
    [[nodiscard]] bool has_focus_for(const rules::School& school) const;

    const world::Loader& loader_;
    const Character& character_;
    const Objects& objects_;
    const Inventory& inventory_;
    Outbox& outbox_;
    mutable std::optional<rules::SpellLore> lore_;
    std::string account_;
    protocol::Grimoire grimoire_;
    std::size_t chosen_bar_ = 0;
    std::array<std::size_t, protocol::spell_bar_count> chosen_places_{};
};

} // namespace acdream::game
