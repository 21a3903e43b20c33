#include "demo/folk/folk.hpp"

#include "demo/folk/creatures.hpp"
#include "demo/folk/wardrobe.hpp"

namespace acdream::demogen {
namespace {

using human::Hair;
using human::Outfit;

// Skin, hair, eyes, tunic, sleeves, trousers, leather and trim.
constexpr Outfit gardener{0xDCA47C, 0xD0C8BC, 0x3C5C34, 0xC05438,        0xE8D8A8,
                          0x58703C, 0x5A3C26, 0xF0D47C, Hair::straw_hat, true};
constexpr Outfit innkeeper{0xF0B894, 0xB85C28, 0x34445C, 0xF0E4CC,     0x8C3830,
                           0x4A4440, 0x6A4226, 0x8C3830, Hair::bearded};
constexpr Outfit minstrel{0xA8704C, 0x241C1C, 0x30201A,        0x9C4CA0, 0xF4CC58, 0x2C7C78,
                          0x5A3424, 0xF4CC58, Hair::short_cut, false,    true,     true};
constexpr Outfit chaplain{0xE8BC9C, 0xE4E0DC, 0x4C6474,   0xEDE6D4, 0xEDE6D4, 0x44609C,
                          0xB88C3C, 0x44609C, Hair::hood, true,     true};
constexpr Outfit watchman{0x8C5C40, 0x282020, 0x281C14,     0xB03830, 0xB4BCC8, 0x3C4458,
                          0x4A3020, 0xE8C458, Hair::helmet, false,    true};
constexpr Outfit grocer{0xF4C8A4, 0xE0B858, 0x3C6C9C, 0x4C9468,  0xF8F0DC,
                        0x6C5844, 0x7A4A2C, 0xF8F0DC, Hair::bun, true};
constexpr Outfit farmer{0xD09868, 0x5C4028, 0x3C3020,        0xC8783C, 0xC8B890, 0x48607C,
                        0x5A3C26, 0xE8CC78, Hair::straw_hat, false,    false,    true};
constexpr Outfit child_outfit{0xC08458, 0x38241C, 0x30201A, 0xF4C440, 0xF8F0DC,
                              0x4878A8, 0x8A542C, 0xE06848, Hair::bun};

constexpr Outfit pedlar_outfit{0xB88058, 0x7C3420, 0x3C5C34, 0x3C6CA0,  0xE8D8A8,
                               0x5C4838, 0x6A4226, 0xF0C050, Hair::bun, true};

constexpr Outfit mage_outfit{0xE8BC9C, 0xE4E0DC, 0x4C6474,      0x34489C, 0x34489C, 0x28305C,
                             0x5A3424, 0xF0C050, Hair::bearded, true,     true};
constexpr Outfit bowyer_outfit{0xC08458, 0x38241C, 0x3C5C34, 0x58803C, 0xC8B890,
                               0x6C5844, 0x7A4A2C, 0xE8D8A8, Hair::bun};
constexpr Outfit smith_outfit{0x8C5C40, 0x241C1C, 0x281C14, 0x5A4034,     0x8C5C40,
                              0x3C3C40, 0x38281C, 0x98A0B0, Hair::bearded};
constexpr Outfit witch_outfit{0xB0C0A0, 0x303038, 0x702890,   0x40304C, 0x40304C, 0x282030,
                              0x282020, 0x9060C8, Hair::hood, true,     true};
constexpr Outfit poacher_outfit{0xD09868, 0x5C4028, 0x3C3020,   0x4C4830, 0x605838, 0x383828,
                                0x38281C, 0x786838, Hair::hood, false,    true};

constexpr Outfit barber_outfit{0xE8BC9C, 0xB85C28, 0x3C7040, 0xB03848,  0xF8F0DC,
                               0x40384C, 0x5A3424, 0xF8F0DC, Hair::bun, true};

/// Little people all of ivory or of ebony, who are told apart by their heads and their heights.
std::vector<Inhabitant> add_chess_pieces(Assets& assets, const human::Wardrobe& wardrobe) {
    struct Man {
        const char* name;
        Hair head;
        bool is_robed;
        float scale;
    };
    constexpr std::array men{
        Man{"Pawn", Hair::short_cut, false, 0.42F}, Man{"Rook", Hair::straw_hat, false, 0.56F},
        Man{"Knight", Hair::helmet, false, 0.6F},   Man{"Bishop", Hair::hood, true, 0.62F},
        Man{"Queen", Hair::bun, true, 0.72F},       Man{"King", Hair::bearded, true, 0.8F}};
    std::vector<Inhabitant> pieces;
    for (const auto& [side, stuff, trim] :
         {std::tuple{"White", 0xF4ECD8U, 0xD8B860U}, {"Black", 0x484050U, 0xB04848U}}) {
        for (const Man& man : men) {
            const Outfit outfit{stuff, trim, trim,     stuff,        stuff,       stuff,
                                stuff, trim, man.head, man.is_robed, man.is_robed};
            pieces.push_back({.kind = Inhabitant::Kind::creature,
                              .name = fmt::format("{} {}", side, man.name),
                              .setup = human::player_setup,
                              .motion_table = human::motion_table,
                              .appearance = wardrobe.dress(assets, outfit),
                              .scale = man.scale,
                              .role = Inhabitant::Role::chess_piece});
        }
    }
    return pieces;
}

/// The shape's origin is where it is gripped.
HeldItem add_item(Assets& assets, const char* name, const Shape& shape) {
    dat::Setup setup = assets.one_part_setup(shape);
    setup.placements.push_back({HeldItem::placement, {.parts = {Frame{}}}});
    return {name, assets.add(setup)};
}

Shape shaft(const Materials& materials, float top_m) {
    return pole(materials.pale_wood, {0, 0, -0.85F}, {0, 0, top_m}, glm::vec2{0.02F});
}

HeldItem add_spear(Assets& assets, const Materials& materials) {
    Shape spear = shaft(materials, 1.2F);
    spear.add(scaled(lathe(materials.rock, {{0.02F, 1.18F}, {0.07F, 1.28F}, {0, 1.55F}}, 4),
                     {1, 0.4F, 1}));
    spear.add(lathe(materials.red_stripes, {{0.05F, 1.05F}, {0.025F, 1.18F}}, 6));
    return add_item(assets, "Spear", spear);
}

HeldItem add_pitchfork(Assets& assets, const Materials& materials) {
    Shape fork = shaft(materials, 0.75F);
    fork.add(beam(materials.iron, {-0.1F, 0, 0.75F}, {0.1F, 0, 0.75F}, 0.025F));
    for (const float x : {-0.09F, 0.0F, 0.09F}) {
        fork.add(
            pole(materials.iron, {x, 0, 0.75F}, {1.2F * x, 0.03F, 1.08F}, {0.012F, 0.004F}, 4));
    }
    return add_item(assets, "Pitchfork", fork);
}

HeldItem add_tankard(Assets& assets, const Materials& materials) {
    Shape tankard = lathe(materials.brass, {{0, -0.07F}, {0.06F, -0.07F}, {0.055F, 0.09F}}, 8);
    tankard.add(ellipsoid(materials.linen, {0, 0, 0.09F}, {0.06F, 0.06F, 0.03F}));
    return add_item(assets, "Tankard", moved(tankard, {0, 0.07F, 0}));
}

} // namespace

Folk add_folk(Draft& draft) {
    Assets& assets = draft.assets;
    const human::Wardrobe wardrobe{assets};
    human::add_motions(assets, draft.embers.dust(assets));
    const auto villager = [&](const char* name, const Outfit& outfit, const char* greeting) {
        return Inhabitant{.name = name,
                          .setup = human::player_setup,
                          .motion_table = human::motion_table,
                          .appearance = wardrobe.dress(assets, outfit),
                          .greeting = greeting};
    };
    Folk folk{
        .gardener =
            villager("Marigold", gardener,
                     "Mind the cabbages, dear. The cottage is open if you want to warm up."),
        .innkeeper = villager(
            "Bram", innkeeper,
            "Welcome to the Foaming Tankard! Beds are upstairs, and the good casks below."),
        .minstrel =
            villager("Lark", minstrel,
                     "Climb the hill by the windmill at dusk. I have three songs about that view."),
        .chaplain =
            villager("Sister Wren", chaplain, "The glass is at its best when the sun is low."),
        .watchman =
            villager("Warden Holt", watchman,
                     "That portal leads into the barrow. Keep to the torches, and mind the pits."),
        .grocer = villager("Poppy", grocer, "Apples, plums and the last of the pears!"),
        .farmer = villager("Old Tam", farmer,
                           "The road goes right round the island, if you have the legs for it."),
        .child =
            villager("Pip", child_outfit, "I saw a beetle as big as a dog. Nobody believes me."),
        .sheep = add_sheep(draft),
        .beetle = add_beetle(draft),
        .player_choices = wardrobe.choices(assets),
        .pedlar =
            villager("Hazel", pedlar_outfit, "I buy whatever you find, and sell what you forgot."),
        .mage = villager("Orrin", mage_outfit, "Scrolls, scarabs and sound advice."),
        .bowyer = villager("Fen", bowyer_outfit, "A straight arrow and a still hand."),
        .smith = villager("Garth", smith_outfit,
                          "Nothing is rubbish. It is only salvage that has not met me."),
        .witch = villager("Hedge Witch", witch_outfit, ""),
        .poacher = villager("Poacher", poacher_outfit, ""),
        .barber =
            villager("Tansy", barber_outfit, "Sit down, and tell me who you would like to be."),
        .chess_pieces = add_chess_pieces(assets, wardrobe)};
    folk.innkeeper.held = add_tankard(assets, draft.materials);
    folk.watchman.held = add_spear(assets, draft.materials);
    folk.farmer.held = add_pitchfork(assets, draft.materials);
    folk.child.scale = 0.68F;
    return folk;
}

} // namespace acdream::demogen
