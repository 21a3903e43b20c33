// Importing retail's keymaps.
#include "profile/keymap/keymap.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include "acdream/app/keyboard.hpp"
#include "acdream/core/text.hpp"

namespace acdream::profile {
namespace {

constexpr std::string_view sample_keymap = R"keys(# The mouse comes first.
"User Defined Keymap" [ 00000000-0000-0000-0000-000000000000 ]
Devices [ Mouse [ GUID_SysMouse ] Keyboard [ GUID_SysKeyboard ] Joystick [ Old ] ]
MetaKeys [ 1 [ 1 DIK_LSHIFT ] 2 [ 1 DIK_LCONTROL ] 2 [ 1 DIK_RCONTROL ] 3 [ 1 DIK_LMENU ] 5 [ 0 DIMOFS_BUTTON4 ] ]
Bindings
[
  MouseCommands [ PointerX [ "" [ 0 DIMOFS_X ] 0x00000000 Analog ] ]
  MovementCommands
  [
    MovementBackup [ "" [ 1 DIK_S ] ]
    MovementRunLock [ "" [ 0 DIMOFS_BUTTON3 ] ]
    MovementJump [ "" [ 1 DIK_NUMPADSTAR ] 0x00000006 ]
    MovementJump [ "" [ 1 DIK_J ] 0x00000010 ]
    MovementForward [ "" [ 2 "DIJOFS_BUTTON(7)" ] ]
    DoNothing [ "" [ 1 DIK_Q ] ]
  ]
  CameraControls [ CameraMoveToward [ "" [ 0 DIMOFS_Z AxisNegative ] ] ]
  QuickslotCommands [ UseQuickSlot_18 [ "" [ 1 DIK_9 ] 0x00000004 ] ]
  MeleeCombat [ CombatLowAttack [ "" [ 1 DIK_G ] ] ]
  MissileCombat [ CombatAimLow [ "" [ 1 DIK_G ] ] CombatAimHigh [ "" [ 1 DIK_G ] ] ]
  Emotes [ Wave [ "" [ 1 DIK_K ] ] ]
]
)keys";

TEST_CASE("a keymap is laid over the usual keys, and what is left out is listed", "[profile]") {
    const test::TempDir folder;
    test::write_file(folder.path() / "keys.txt", sample_keymap);
    Preferences preferences;
    CHECK(
        import_file(preferences, folder.path() / "keys.txt") ==
        "Keys taken from keys.txt: 6. No such action here: Wave on K. No such key or button here: "
        "MovementJump on dik_j with a meta key, MovementForward on dijofs_button(7). The key has "
        "another use: CombatAimHigh on G.");
    const auto keys_of = [&preferences](const char* action) {
        return preferences.keys.at(action)[0] + "," + preferences.keys.at(action)[1];
    };
    CHECK(keys_of("back") == "S,X");
    CHECK(keys_of("stop") == ",");
    CHECK(keys_of("autorun") == "Mouse 4,");
    CHECK(keys_of("jump") == "Ctrl+Alt+Keypad *,Space");
    CHECK(keys_of("zoom-in") == "Wheel Down,Keypad -");
    CHECK(keys_of("shortcut-18") == "Alt+9,Ctrl+9");
    CHECK(keys_of("attack-low") == "G,Delete");
    CHECK(parse_preferences(to_toml(preferences), "saved", app::spell_key).preferences ==
          preferences);
}

TEST_CASE("a keymap reads the same as Windows and its editors save it", "[profile]") {
    std::string saved = "\xEF\xBB\xBF";
    for (const std::string_view line : split_lines(sample_keymap)) {
        saved += "\t" + lower_case(line) + " \r\n";
    }
    Keys clean;
    Keys resaved;
    import_keymap(clean, sample_keymap, "clean");
    import_keymap(resaved, saved, "resaved");
    CHECK(resaved == clean);
}

TEST_CASE("a mistake in a keymap is named by its line, and changes no key", "[profile]") {
    const auto [right, wrong, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"[ 1 DIK_S ]", "[ 7 DIK_S ]", "line 10: Devices has no number 7"},
         {"0x00000006", "0xSIX", "line 12: \"0xSIX\" is no number"},
         {"(7)\"", "(7)", "line 14: a quotation mark is missing"},
         {"DIK_K ] ] ]", "DIK_K ] ]", "the file ends too soon"}}));
    std::string text{sample_keymap};
    text.replace(text.find(right), right.size(), wrong);
    Keys keys = modern_keys();
    CHECK_THROWS_WITH(import_keymap(keys, text, "my.keymap"), test::has_text(message));
    CHECK(keys == modern_keys());
}

TEST_CASE("each key of a keyboard gets the name that the settings use", "[profile]") {
    for (const std::string_view name : split_words(
             "a z 0 9 f1 f15 numpad0 numpad9 minus equals back tab lbracket rbracket lcontrol "
             "rcontrol semicolon apostrophe grave lshift rshift backslash comma period slash lmenu "
             "ralt lwin rwin apps space capital numlock scroll sysrq pause home end insert delete "
             "pgup pgdn uparrow downarrow left rightarrow numpadstar numpadslash numpadminus "
             "numpadplus decimal numpadenter")) {
        CAPTURE(name);
        const std::string ours = key_name_of({"keyboard", fmt::format("dik_{}", name), ""}).value();
        CHECK(app::spell_key(ours) == ours);
    }
}

} // namespace
} // namespace acdream::profile
