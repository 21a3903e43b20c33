#include "game/barber/barber.hpp"

#include "rules/reading.hpp"

#include "acdream/dat/surface.hpp"
#include "acdream/rules/creation.hpp"
#include "acdream/rules/looks.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using Trait = Barber::Trait;

constexpr std::uint32_t empyrean_heritage = 9;

/// A Shadow's setup with its crown and without, or an Undead's with its flames and without. No DAT
/// file lists these. ACE: SetupConst.
constexpr auto aura_setups = std::to_array<std::array<std::uint32_t, 2>>({
    {0x0200196F, 0x02001A5F},
    {0x02001970, 0x02001A5E},
    {0x0200196E, 0x02001A5D},
    {0x0200196D, 0x02001A5C},
    {0x02001A9C, 0x02001A9E},
    {0x02001A9D, 0x02001A96},
    {0x02001AA0, 0x02001A9F},
    {0x02001AA1, 0x02001AA2},
});

/// Both of its pair, or none.
std::vector<DataId> aura_choices(DataId setup) {
    for (const auto& [with, without] : aura_setups) {
        if (setup.value == with || setup.value == without) {
            return {DataId{with}, DataId{without}};
        }
    }
    return {};
}

protocol::FaceTexture texture_of(const dat::Appearance& appearance) {
    return appearance.textures.empty()
               ? protocol::FaceTexture{}
               : protocol::FaceTexture{appearance.textures.front().new_texture,
                                       appearance.textures.front().old_texture};
}

/// A style that changes a whole body, as a Gear Knight's does, has none.
DataId head_of(const dat::HairStyle& style) {
    return style.appearance.parts.size() == 1 ? style.appearance.parts.front().model : DataId{};
}

/// With all that `bare` leaves alone taken from `dressed`.
protocol::Appearance in_clothes(protocol::Appearance bare, const protocol::Appearance& dressed) {
    const protocol::Appearance changed = bare;
    const auto is_changed = [&changed](std::uint8_t part) {
        return std::ranges::count(changed.parts, part, &protocol::PartSwap::part) > 0;
    };
    for (const protocol::PaletteSwap& swap : dressed.palettes) {
        if (std::ranges::count(changed.palettes, swap.offset, &protocol::PaletteSwap::offset) ==
            0) {
            bare.palettes.push_back(swap);
        }
    }
    for (const protocol::TextureSwap& swap : dressed.textures) {
        if (!is_changed(swap.part)) {
            bare.textures.push_back(swap);
        }
    }
    for (const protocol::PartSwap& swap : dressed.parts) {
        if (!is_changed(swap.part)) {
            bare.parts.push_back(swap);
        }
    }
    return bare;
}

void insist_on_barber(const Barber& barber) {
    if (!barber.is_open()) {
        cmd::fail("talk to a barber first");
    }
}

void choose_trait(Barber& barber, Trait trait, std::size_t number) {
    insist_on_barber(barber);
    if (number == 0 || number > barber.count_of(trait)) {
        cmd::fail(fmt::format("the choices go from 1 to {}", barber.count_of(trait)));
    }
    barber.choose(trait, number - 1);
}

cmd::Task finish_with_barber(Barber& barber, const Objects& objects, Outbox& outbox) {
    insist_on_barber(barber);
    barber.close(true);
    const auto is_changed =
        [&objects, &outbox,
         updates = outbox.watch<protocol::AppearanceUpdate>()](cmd::Elapsed /*elapsed*/) {
            while (const std::optional<protocol::AppearanceUpdate> update = updates.take()) {
                if (update->id == objects.player_id()) {
                    outbox.tell("You have a new look.");
                    return true;
                }
            }
            return false;
        };
    return cmd::Task::until(is_changed, {"the server did not take those looks"});
}

} // namespace

std::vector<DataId> Barber::palettes_in(DataId set) const {
    return rules::read_or_empty<dat::PaletteSet>(library_, set).palettes;
}

/// For each choice, the record by which the message names it.
std::vector<DataId> Barber::records_for(Trait trait) const {
    std::vector<DataId> records;
    const bool is_bald = gender_->hair_styles.at(choice_of(Trait::hair)).is_bald != 0;
    switch (trait) {
    case Trait::hair:
        std::ranges::transform(gender_->hair_styles, std::back_inserter(records), head_of);
        break;
    case Trait::hair_colour:
        return gender_->hair_colours;
    case Trait::hair_shade:
        return gender_->hair_colours.empty()
                   ? records
                   : palettes_in(gender_->hair_colours.at(choice_of(Trait::hair_colour)));
    case Trait::skin:
        return palettes_in(gender_->skin_palettes);
    case Trait::eyes:
        for (const dat::EyeStyle& style : gender_->eyes) {
            records.push_back(texture_of(is_bald ? style.bald_appearance : style.appearance).shown);
        }
        break;
    case Trait::eye_colour:
        return gender_->eye_colours;
    case Trait::nose:
    case Trait::mouth:
        for (const dat::FaceStyle& style :
             trait == Trait::nose ? gender_->noses : gender_->mouths) {
            records.push_back(texture_of(style.appearance).shown);
        }
        break;
    case Trait::aura:
        return aura_choices(chosen_setup());
    }
    return records;
}

std::size_t Barber::count_of(Trait trait) const {
    return trait == Trait::aura && can_float_ ? 2 : records_for(trait).size();
}

DataId Barber::chosen_setup() const {
    const dat::HairStyle& hair = gender_->hair_styles.at(choice_of(Trait::hair));
    return hair.alternate_setup ? hair.alternate_setup : gender_->setup;
}

void Barber::find_choice(Trait trait, DataId record) {
    const std::vector<DataId> records = records_for(trait);
    const auto found = std::ranges::find(records, record);
    choices_.at(static_cast<std::size_t>(trait)) =
        found != records.end() ? found - records.begin() : 0;
}

void Barber::on_begun(const protocol::BarberLooks& looks) {
    close(false);
    protocol::CreateCharacter kind;
    kind.heritage = character_.sheet.number(protocol::property::int_heritage);
    kind.gender = character_.sheet.number(protocol::property::int_gender);
    const dat::Gender* gender = rules::gender_of(character_.tables, kind);
    if (gender == nullptr || gender->hair_styles.empty() || objects_.player() == nullptr) {
        outbox_.tell("Your DAT files have no looks for this character to choose from.");
        return;
    }
    gender_ = gender;
    can_float_ = kind.heritage == empyrean_heritage;
    first_looks_ = looks;
    true_appearance_ = objects_.player()->description.appearance;
    choices_ = {};
    for (const DataId shades : gender->hair_colours) {
        if (std::ranges::count(palettes_in(shades), looks.hair_palette) > 0) {
            find_choice(Trait::hair_colour, shades);
        }
    }
    for (const auto& [trait, record] : {std::pair{Trait::hair, looks.head},
                                        {Trait::hair_shade, looks.hair_palette},
                                        {Trait::skin, looks.skin_palette},
                                        {Trait::eyes, looks.eyes.shown},
                                        {Trait::eye_colour, looks.eye_palette},
                                        {Trait::nose, looks.nose.shown},
                                        {Trait::mouth, looks.mouth.shown},
                                        {Trait::aura, looks.setup}}) {
        find_choice(trait, record);
    }
    if (can_float_ && looks.is_earthbound) {
        choices_.at(static_cast<std::size_t>(Trait::aura)) = 1;
    }
    outbox_.tell("The barber waits for your choice.");
    show_choices();
}

/// As when the player changes clothes meanwhile.
void Barber::on_appearance(const protocol::AppearanceUpdate& update) {
    if (is_open() && update.id == objects_.player_id()) {
        true_appearance_ = update.appearance;
        show_choices();
    }
}

void Barber::choose(Trait trait, std::size_t index) {
    choices_.at(static_cast<std::size_t>(trait)) = index;
    if (choice_of(Trait::hair_shade) >= count_of(Trait::hair_shade)) {
        choices_.at(static_cast<std::size_t>(Trait::hair_shade)) = 0;
    }
    show_choices();
}

void Barber::show_choices() {
    const auto index = [this](Trait trait) {
        return static_cast<std::uint32_t>(choice_of(trait));
    };
    const auto shade = [&](Trait trait) {
        return (index(trait) + 0.5) / std::max(static_cast<double>(count_of(trait)), 1.0);
    };
    const protocol::CharacterLooks looks{.eyes = index(Trait::eyes),
                                         .nose = index(Trait::nose),
                                         .mouth = index(Trait::mouth),
                                         .hair_colour = index(Trait::hair_colour),
                                         .eye_colour = index(Trait::eye_colour),
                                         .hair_style = index(Trait::hair),
                                         .skin_shade = shade(Trait::skin),
                                         .hair_shade = shade(Trait::hair_shade)};
    if (Object* player = objects_.player()) {
        const dat::Appearance bare = rules::appearance_of(library_, *gender_, looks, {});
        player->change_appearance(in_clothes(rules::as_sent(bare), true_appearance_));
    }
}

/// A trait that has no choices stays as it was.
protocol::BarberLooks Barber::chosen_looks() const {
    protocol::BarberLooks looks = first_looks_;
    const dat::HairStyle& hair = gender_->hair_styles.at(choice_of(Trait::hair));
    looks.head = head_of(hair);
    looks.hair = texture_of(hair.appearance);
    looks.setup = chosen_setup();
    looks.is_earthbound = can_float_ && choice_of(Trait::aura) == 1;
    if (!gender_->eyes.empty()) {
        const dat::EyeStyle& eyes = gender_->eyes.at(choice_of(Trait::eyes));
        looks.eyes = texture_of(hair.is_bald != 0 ? eyes.bald_appearance : eyes.appearance);
    }
    for (const auto& [trait, record] : {std::pair{Trait::hair_shade, &looks.hair_palette},
                                        {Trait::skin, &looks.skin_palette},
                                        {Trait::eye_colour, &looks.eye_palette},
                                        {Trait::nose, &looks.nose.shown},
                                        {Trait::mouth, &looks.mouth.shown},
                                        {Trait::aura, &looks.setup}}) {
        if (const std::vector<DataId> records = records_for(trait); !records.empty()) {
            *record = records.at(choice_of(trait));
        }
    }
    return looks;
}

void Barber::close(bool keeps_choices) {
    if (!is_open()) {
        return;
    }
    if (keeps_choices) {
        outbox_.send(chosen_looks());
    }
    if (Object* player = objects_.player()) {
        player->change_appearance(true_appearance_);
    }
    gender_ = nullptr;
}

void add_barber_feature(Features& features) {
    features.keep<Barber, world::Loader, Character, Objects, Outbox>();
    features.handlers.on(&Barber::on_begun);
    features.handlers.on(&Barber::on_appearance);

    std::vector<cmd::Choice> traits;
    traits.reserve(Barber::trait_names.size());
    for (const Barber::TraitName& name : Barber::trait_names) {
        traits.push_back({name.word, traits.size()});
    }
    cmd::Table& table = features.commands;
    table.begin_topic("The barber");
    table.add_group(
        {.name = "barber", .help = "Changes your looks, once a barber has offered to."});
    table.add({.name = "barber try",
               .help = "Shows you with that choice, counted from 1.",
               .arguments = {cmd::choice(std::move(traits)), cmd::whole_number("N", 1)}},
              choose_trait);
    table.add({.name = "barber done", .help = "Keeps the choices."}, finish_with_barber);
    table.add({.name = "barber cancel", .help = "Leaves as you came."},
              [](Barber& barber) { barber.close(false); });
}

} // namespace acdream::game
