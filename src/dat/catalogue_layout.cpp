#include "dat/catalogues.hpp"
#include "layout.hpp"

namespace acdream::dat {
namespace {

void padded_texts(auto& io, auto&... texts) {
    (padded_text(io, texts), ...);
}

/// A hash table whose keys are texts, and so are part of its items.
void bucketed_list(auto& io, auto& buckets, auto& items) {
    const std::size_t count = stored<std::uint16_t>(io, items.size());
    io(buckets);
    io.items(items, count);
}

} // namespace

void fields(auto& io, RecordOf<SpellComponent> auto& component) {
    scrambled_text(io, component.name);
    io(component.category, component.icon, component.kind, component.gesture, component.gesture_s);
    scrambled_text(io, component.syllable);
    io(component.loss_factor);
}

void fields(auto& io, RecordOf<SpellComponentTable> auto& table) {
    io(table.components);
}

void fields(auto& io, RecordOf<ChatPose> auto& pose) {
    padded_texts(io, pose.words, pose.pose);
}

void fields(auto& io, RecordOf<PoseText> auto& text) {
    padded_texts(io, text.pose, text.for_self, text.for_others);
}

void fields(auto& io, RecordOf<ChatPoseTable> auto& table) {
    bucketed_list(io, table.pose_buckets, table.poses);
    bucketed_list(io, table.text_buckets, table.texts);
}

void fields(auto& io, RecordOf<ContractFlags> auto& flags) {
    padded_texts(io, flags.stamped, flags.started, flags.finished, flags.progress, flags.timer,
                 flags.repeat_time);
}

void fields(auto& io, RecordOf<Contract> auto& contract) {
    io(contract.version, contract.id);
    padded_texts(io, contract.name, contract.description, contract.progress_text, contract.giver,
                 contract.receiver);
    io(contract.flags, contract.giver_position, contract.receiver_position,
       contract.quest_position);
}

void fields(auto& io, RecordOf<ContractTable> auto& table) {
    io(table.contracts);
}

ACDREAM_DAT_CODEC(SpellComponentTable);
ACDREAM_DAT_CODEC(ChatPoseTable);
ACDREAM_DAT_CODEC(ContractTable);

} // namespace acdream::dat
