// The layouts and opcodes of the messages for moving items and opening containers.
#include "acdream/protocol/inventory.hpp"

#include "protocol/belongings_fields.hpp"
#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<PutInContainer> auto& put) {
    io("item", put.item);
    io("container", put.container);
    io("place", put.place);
}

template <class Message>
    requires RecordOf<Message, Wield> || RecordOf<Message, Wielded>
void fields(auto& io, Message& wield) {
    io("item", wield.item);
    io("slots", wield.slots);
}

template <class Message>
    requires RecordOf<Message, Drop> || RecordOf<Message, Dropped> || RecordOf<Message, ItemGone>
void fields(auto& io, Message& message) {
    io("item", message.item);
}

void fields(auto& io, RecordOf<Give> auto& give) {
    io("recipient", give.recipient);
    io("item", give.item);
    io("amount", give.amount);
}

void fields(auto& io, RecordOf<MergeStacks> auto& merge) {
    io("from", merge.from);
    io("to", merge.to);
    io("amount", merge.amount);
}

void fields(auto& io, RecordOf<SplitStack> auto& split) {
    io("item", split.item);
    io("container", split.container);
    io("place", split.place);
    io("amount", split.amount);
}

template <class Message>
    requires RecordOf<Message, CloseContainer> || RecordOf<Message, ContainerClosed>
void fields(auto& io, Message& message) {
    io("container", message.container);
}

void fields(auto& io, RecordOf<Contained> auto& contained) {
    io("item", contained.item);
    io("container", contained.container);
    io("place", contained.place);
    io("kind", contained.kind);
}

void fields(auto& io, RecordOf<MoveRefused> auto& refusal) {
    io("item", refusal.item);
    io("error", refusal.error);
}

void fields(auto& io, RecordOf<StackSize> auto& stack) {
    io("counter", stack.counter);
    io("item", stack.item);
    io("size", stack.size);
    io("value", stack.value);
}

void fields(auto& io, RecordOf<Contents> auto& contents) {
    io("container", contents.container);
    io("items", contents.items);
}

void fields(auto& io, RecordOf<SplitOff> auto& split) {
    io("item", split.item);
    if (split.slots) {
        io("slots", *split.slots);
    }
    io("amount", split.amount);
}

int form_of(const SplitOff& split) {
    return split.slots ? 1 : 0;
}

void add_inventory_messages(MessageTable& table) {
    table.add(game_event(0x0022, "InventoryPutObjInContainer"), "Contained", Contained{});
    table.add(game_event(0x0023, "WieldObject"), "Wielded", Wielded{});
    table.add(game_event(0x019A, "InventoryPutObjectIn3D"), "Dropped", Dropped{});
    table.add(game_event(0x00A0, "InventoryServerSaveFailed"), "MoveRefused", MoveRefused{});
    table.add(server_message(0x0024, "InventoryRemoveObject", Queue::ui), "ItemGone", ItemGone{});
    table.add(server_message(0x0197, "SetStackSize", Queue::ui), "StackSize", StackSize{});
    table.add(game_event(0x0196, "ViewContents"), "Contents", Contents{});
    table.add(game_event(0x0052, "CloseGroundContainer"), "ContainerClosed", ContainerClosed{});
    table.add(game_action(0x0019, "PutItemInContainer"), "PutInContainer", PutInContainer{});
    table.add(game_action(0x001A, "GetAndWieldItem"), "Wield", Wield{});
    table.add(game_action(0x001B, "DropItem"), "Drop", Drop{});
    table.add(game_action(0x00CD, "GiveObjectRequest"), "Give", Give{});
    table.add(game_action(0x0054, "StackableMerge"), "MergeStacks", MergeStacks{});
    table.add(game_action(0x0055, "StackableSplitToContainer"), "SplitStack", SplitStack{});
    table.add(game_action(0x0056, "StackableSplitTo3D"), "SplitOff", SplitOff{});
    table.add(game_action(0x019B, "StackableSplitToWield"), "SplitOff", SplitOff{.slots = 0});
    table.add(game_action(0x0195, "NoLongerViewingContents"), "CloseContainer", CloseContainer{});
}

} // namespace acdream::protocol
