// Makes up well-formed messages of any kind in the table, from their field lists. They are mostly
// about a few objects and places of the demo world, so that they bear on each other.
#pragma once

#include "protocol/message_table.hpp"

#include <random>

namespace acdream::test {

class MessageMaker : public protocol::FieldSource {
public:
    static constexpr ObjectId player{0x50000001};

    explicit MessageMaker(std::uint32_t seed) : random_{seed} {}

    protocol::AnyMessage make(const protocol::MessageRow& row);

    /// From 0 to one less than `count`, and the same on every machine.
    std::size_t below(std::size_t count) { return random_() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class List>
    auto one_of(const List& list) {
        return list[below(std::size(list))];
    }

    ObjectId some_object();

    double number(Kind kind, std::string_view field) override;
    std::string text(std::string_view field) override;
    Position position() override;

private:
    std::uint32_t integer(std::string_view field);
    DataId record(std::string_view field);

    std::mt19937 random_;
    std::uint32_t messages_made_ = 0;
};

/// The messages from the server that the client handles.
std::vector<const protocol::MessageRow*> handled_server_messages();

} // namespace acdream::test
