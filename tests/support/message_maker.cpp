#include "support/message_maker.hpp"

#include "client/message_report.hpp"
#include "support/worlds.hpp"

#include "acdream/protocol/objects.hpp"

namespace acdream::test {

protocol::AnyMessage MessageMaker::make(const protocol::MessageRow& row) {
    constexpr int max_attempts = 1000;
    ++messages_made_;
    for (int attempt = 1;; ++attempt) {
        try {
            protocol::Decoder io{*this};
            return row.read(io);
        } catch (const DecodeError&) {
            // A field list may refuse a value, such as an unknown type of motion.
            if (attempt == max_attempts) {
                throw;
            }
        }
    }
}

ObjectId MessageMaker::some_object() {
    constexpr std::array<std::uint32_t, 7> ids{player.value, player.value, 0x50000002, 0x80000001,
                                               0x80000002,   0x80000003,   0};
    return {one_of(ids)};
}

std::uint32_t MessageMaker::integer(std::string_view field) {
    if (field.find("instance") != std::string_view::npos) {
        return one_in(10) ? 0 : 1; // Otherwise nearly every message would be about an earlier life.
    }
    // Small numbers hit enums and keys, and rising ones pass for counters.
    const std::array<std::size_t, 7> kinds{below(10),
                                           below(10),
                                           messages_made_,
                                           messages_made_,
                                           protocol::effect::unhide,
                                           std::size_t{1} << below(32),
                                           random_()};
    return static_cast<std::uint32_t>(one_of(kinds));
}

DataId MessageMaker::record(std::string_view field) {
    const demogen::Inhabitant& inhabitant = demo().inhabitants[below(demo().inhabitants.size())];
    if (field == "setup" && !one_in(8)) {
        return one_in(2) ? DataId{0x02000001} : inhabitant.setup;
    }
    if (field == "motion_table" && !one_in(8)) {
        return one_in(2) ? DataId{0x09000001} : inhabitant.motion_table;
    }
    // The demo numbers the records of each type from 0x100.
    constexpr std::array<std::uint32_t, 7> types{0x01, 0x02, 0x04, 0x05, 0x09, 0x33, 0x34};
    return {one_of(types) << 24 | static_cast<std::uint32_t>(0x100 + below(3))};
}

double MessageMaker::number(Kind kind, std::string_view field) {
    switch (kind) {
    case Kind::integer:
        return integer(field);
    case Kind::real:
        if (field == "origin") {
            return one_of(std::array{20.0, 70.0, 168.0});
        }
        return one_of(std::array{0.0, 0.5, 1.0, 1.0, 1.0, -1.0, 3.0, 1e30});
    case Kind::flags:
        return one_in(6) ? 0 : static_cast<std::uint32_t>(random_());
    case Kind::count:
        return static_cast<double>(below(4));
    case Kind::object_id:
        return some_object().value;
    case Kind::record_id:
        return record(field).value;
    case Kind::cell_id:
        break;
    }
    return position().cell.value;
}

std::string MessageMaker::text(std::string_view /*field*/) {
    return one_of(std::array{"", "Door", "Bread", "{} %s", "caf\u00E9,\n\"x\""});
}

Position MessageMaker::position() {
    const demogen::Landmarks& places = demo().landmarks;
    Position place = one_of(std::array{places.start, places.start, places.doorstep, places.cellar});
    if (one_in(12)) {
        // A room that its landblock lacks, a landblock that the files lack, and no cell at all.
        place.cell = one_of(
            std::array{cell_in(landblock_of(place.cell), 0xFF00), CellId{0x01010001}, CellId{}});
    }
    return place;
}

std::vector<const protocol::MessageRow*> handled_server_messages() {
    std::vector<const protocol::MessageRow*> rows;
    for (const client::MessageStatus& status : client::message_report()) {
        if (status.is_handled && status.row->direction == protocol::Direction::to_client) {
            rows.push_back(status.row);
        }
    }
    return rows;
}

} // namespace acdream::test
