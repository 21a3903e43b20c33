// A visit to a barber. The character shows each choice at once, but only to the player.
#pragma once

#include "game/character/character.hpp"
#include "protocol/barber.hpp"

#include "acdream/game/objects.hpp"

namespace acdream::game {

class Barber {
public:
    enum class Trait { hair, hair_colour, hair_shade, skin, eyes, eye_colour, nose, mouth, aura };

    struct TraitName {
        const char* word; ///< For commands.
        const char* title;
    };

    /// In the order of Trait.
    static constexpr auto trait_names =
        std::to_array<TraitName>({{"hair", "Hair style"},
                                  {"hair-colour", "Hair colour"},
                                  {"hair-shade", "Hair shade"},
                                  {"skin", "Skin"},
                                  {"eyes", "Eyes"},
                                  {"eye-colour", "Eye colour"},
                                  {"nose", "Nose"},
                                  {"mouth", "Mouth"},
                                  {"aura", "Floating, crown or flames"}});

    Barber(const world::Loader& loader, const Character& character, Objects& objects,
           Outbox& outbox)
        : library_{loader.assets().library()}, character_{character}, objects_{objects},
          outbox_{outbox} {}

    void on_begun(const protocol::BarberLooks& looks);
    void on_appearance(const protocol::AppearanceUpdate& update);

    [[nodiscard]] bool is_open() const { return gender_ != nullptr; }

    // These need it to be open.
    [[nodiscard]] std::size_t count_of(Trait trait) const;
    [[nodiscard]] std::size_t choice_of(Trait trait) const {
        return choices_.at(static_cast<std::size_t>(trait));
    }
    void choose(Trait trait, std::size_t index);

    /// Puts the true looks back, and if asked has the server change them.
    void close(bool keeps_choices);

private:
    [[nodiscard]] std::vector<DataId> palettes_in(DataId set) const;
    [[nodiscard]] std::vector<DataId> records_for(Trait trait) const;
    [[nodiscard]] DataId chosen_setup() const; ///< By the hair style alone.
    [[nodiscard]] protocol::BarberLooks chosen_looks() const;
    void find_choice(Trait trait, DataId record);
    void show_choices();

    const dat::Library& library_;
    const Character& character_;
    Objects& objects_;
    Outbox& outbox_;
    const dat::Gender* gender_ = nullptr;
    bool can_float_ = false;
    protocol::BarberLooks first_looks_;
    protocol::Appearance true_appearance_;
    std::array<std::size_t, trait_names.size()> choices_{};
};

} // namespace acdream::game
