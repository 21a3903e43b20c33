// Half a minute of a retail session, against a decoding of it that others made.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hex.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/net/capture.hpp"
#include "acdream/protocol/messages.hpp"

#include <nlohmann/json.hpp>

namespace acdream::protocol {
namespace {

using nlohmann::json;

struct Fields {
    const json& all;

    [[nodiscard]] std::int64_t number(const char* pointer) const {
        return all.at(json::json_pointer{pointer}).get<std::int64_t>();
    }
};

void check_appearance(const Appearance& ours, const json& theirs) {
    const auto number = [](const json& value) {
        return value.get<std::uint32_t>();
    };
    CHECK(ours.base_palette.value == 0x04000000 + number(theirs.at("Palette")));
    REQUIRE(ours.palettes.size() == number(theirs.at("PaletteCount")));
    REQUIRE(ours.textures.size() == number(theirs.at("TextureCount")));
    REQUIRE(ours.parts.size() == number(theirs.at("ModelCount")));
    const json& palette = theirs.at("LastSubpalettes");
    CHECK(ours.palettes.back().palette.value == 0x04000000 + number(palette.at("Palette")));
    CHECK(ours.palettes.back().offset == number(palette.at("Offset")));
    CHECK(ours.palettes.back().length == number(palette.at("NumColors")));
    const json& texture = theirs.at("LastTMChanges");
    CHECK(ours.textures.back().part == number(texture.at("PartIndex")));
    CHECK(ours.textures.back().old_texture.value == 0x05000000 + number(texture.at("OldTexId")));
    CHECK(ours.textures.back().new_texture.value == 0x05000000 + number(texture.at("NewTexId")));
    const json& part = theirs.at("LastAPChanges");
    CHECK(ours.parts.back().part == number(part.at("PartIndex")));
    CHECK(ours.parts.back().model.value == 0x01000000 + number(part.at("PartId")));
}

void check(const AppearanceUpdate& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
    CHECK(ours.instance == theirs.number("/InstanceSequence"));
    CHECK(ours.appearance_counter == theirs.number("/VisualDescSequence"));
    check_appearance(ours.appearance, theirs.all.at("ObjectDescription"));
}

void check(const PickedUp& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
    CHECK(ours.instance == theirs.number("/ObjectInstanceSequence"));
    CHECK(ours.position_counter == theirs.number("/ObjectPositionSequence"));
}

void check(const MotionUpdate& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
    CHECK(ours.instance == theirs.number("/ObjectInstanceSequence"));
    CHECK(ours.movement == theirs.number("/MovementData/ObjectMovementSequence"));
    CHECK(ours.control == theirs.number("/MovementData/ObjectServerControlSequence"));
    CHECK(ours.motion.stance == theirs.number("/MovementData/Stance"));
    CHECK(std::get<MotionCommands>(ours.motion.body).forward ==
          theirs.all.at("MovementData").at("State").value("ForwardCommand", 0));
}

void check(const PlaySound& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
    CHECK(ours.sound == theirs.number("/SoundType"));
    CHECK(ours.volume == Approx(theirs.all.at("Volume").get<double>()));
}

void check(const PlayEffect& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
    CHECK(ours.effect == theirs.number("/ScriptType"));
    CHECK(ours.intensity == Approx(theirs.all.at("Speed").get<double>()));
}

void check(const SystemText& ours, const Fields& theirs) {
    CHECK(static_cast<std::uint32_t>(ours.type) == theirs.number("/Type"));
    CHECK(ours.text == theirs.all.at("Text").get<std::string>());
}

void check(const Examine& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
}

void check(const Appraisal& ours, const Fields& theirs) {
    CHECK(ours.id.value == theirs.number("/ObjectId"));
    CHECK(ours.succeeded == theirs.all.at("Success").get<bool>());
    json strings = json::object();
    for (const auto& [key, text] : ours.properties.strings) {
        strings[std::to_string(key)] = text;
    }
    CHECK(strings == theirs.all.value("StringProperties", json::object()));
}

void check(const VitalLevel& ours, const Fields& theirs) {
    CHECK(ours.counter == theirs.number("/Sequence"));
    CHECK(ours.id == theirs.number("/Key"));
    CHECK(ours.figures == theirs.number("/Value"));
}

void check(const IntUpdate& ours, const Fields& theirs) {
    CHECK(ours.counter == theirs.number("/Sequence"));
    CHECK(ours.key == theirs.number("/Key"));
    CHECK(ours.value == theirs.number("/Value"));
    CHECK(ours.object.value_or(ObjectId{}).value == theirs.all.value("ObjectId", 0U));
}

void check(const ObjectIdUpdate& ours, const Fields& theirs) {
    CHECK(ours.counter == theirs.number("/Sequence"));
    CHECK(ours.key == theirs.number("/Key"));
    CHECK(ours.value.value == theirs.number("/Value"));
    CHECK(ours.object.value_or(ObjectId{}).value == theirs.all.value("ObjectId", 0U));
}

void check(const PutInContainer& ours, const Fields& theirs) {
    CHECK(ours.item.value == theirs.number("/ObjectId"));
    CHECK(ours.container.value == theirs.number("/ContainerId"));
    CHECK(ours.place == theirs.number("/SlotIndex"));
}

void check(const Contained& ours, const Fields& theirs) {
    CHECK(ours.item.value == theirs.number("/ObjectId"));
    CHECK(ours.container.value == theirs.number("/ContainerId"));
    CHECK(ours.place == theirs.number("/SlotIndex"));
    CHECK(static_cast<std::uint32_t>(ours.kind) == theirs.number("/ContainerType"));
}

void check(const Wield& ours, const Fields& theirs) {
    CHECK(ours.item.value == theirs.number("/ObjectId"));
    CHECK(ours.slots == theirs.number("/Slot"));
}

void check(const Wielded& ours, const Fields& theirs) {
    CHECK(ours.item.value == theirs.number("/ObjectId"));
    CHECK(ours.slots == theirs.number("/Slot"));
}

void check(const EnchantmentEnded& ours, const Fields& theirs) {
    CHECK(ours.id.spell == theirs.number("/SpellId/Id"));
    CHECK(ours.id.layer == theirs.number("/SpellId/Layer"));
}

void check(const Enchantment& ours, const Fields& theirs) {
    CHECK(ours.id.spell == theirs.number("/Enchantment/Id/Id"));
    CHECK(ours.id.layer == theirs.number("/Enchantment/Id/Layer"));
    CHECK(ours.caster.value == theirs.number("/Enchantment/CasterId"));
    CHECK(ours.effect == theirs.number("/Enchantment/StatMod/Type"));
    CHECK(ours.key == theirs.number("/Enchantment/StatMod/Key"));
    CHECK(ours.value ==
          Approx(theirs.all.at("Enchantment").at("StatMod").at("Value").get<double>()));
}

void check(const SaveOptions& ours, const Fields& theirs) {
    CHECK(ours.sections == theirs.number("/Options/Flags"));
    CHECK(ours.options == theirs.number("/Options/Options"));
}

TEST_CASE("the long capture gives every message and field of an independent decoding",
          "[protocol]") {
    NEEDS_TEST_DATA();
    const MappedFile file{test::test_data("protocol/capture.pcap")};
    const auto messages = net::read_capture(file.bytes(), "capture.pcap").messages;
    std::vector<json> expected;
    const std::string lines = test::read_file(test::test_data("protocol/capture.expected.jsonl"));
    for (const std::string_view line : split_lines(trim(lines))) {
        expected.push_back(json::parse(line));
    }
    REQUIRE(messages.size() == 2088);
    REQUIRE(expected.size() == 2088);
    for (std::size_t i = 0; i < messages.size(); ++i) {
        CAPTURE(i);
        const net::Message& ours = messages[i].message;
        const json& theirs = expected[i];
        const MessageKind kind = kind_of(ours.bytes);
        CHECK(messages[i].frame == theirs.at("frame").get<std::size_t>());
        CHECK(messages[i].from_server == (theirs.at("dir") == "s2c"));
        CHECK(ours.sequence == theirs.at("sequence").get<std::uint32_t>());
        CHECK(ours.bytes.size() == theirs.at("length").get<std::size_t>());
        CHECK(kind.opcode == test::number_from_hex(theirs.at("opcode").get<std::string>()));
        CHECK(kind.subtype.value_or(0) == test::number_from_hex(theirs.value("subtype", "0")));
        const auto check_message = [&theirs](const auto& message) {
            if constexpr (requires { check(message, Fields{theirs}); }) {
                check(message, Fields{theirs.at("fields")});
            } else {
                FAIL("a message decoded as the wrong kind, or as none");
            }
        };
        if (messages[i].from_server) {
            std::visit(check_message, decode_server_message(ours.bytes));
        } else {
            std::visit(check_message, decode_client_message(ours.bytes));
        }
    }
}

} // namespace
} // namespace acdream::protocol
