#include "acdream/anim/motion_set.hpp"

#include "acdream/core/log.hpp"

namespace acdream::anim {
namespace {

template <class Record>
std::optional<Record> find_or_warn(const dat::Library& library, DataId id) {
    try {
        std::optional<Record> record = library.find<Record>(id);
        if (!record) {
            log::warn_once("{} has no {} record {}", dat::file_name(Record::type.file),
                           Record::type.name, id);
        }
        return record;
    } catch (const DecodeError& error) {
        log::write_once(error.what());
        return std::nullopt;
    }
}

template <class Value>
const Value* by_low_half(const dat::Table<dat::MotionCommand, Value>& table, Command command) {
    for (const auto& entry : table) {
        if (static_cast<Command>(entry.key) == command) {
            return &entry.value;
        }
    }
    return nullptr;
}

} // namespace

MotionSet::MotionSet(dat::Library library, dat::MotionTable table)
    : library_{std::move(library)}, table_{std::move(table)} {}

Command MotionSet::default_stance() const {
    return static_cast<Command>(table_.default_stance);
}

Command MotionSet::default_motion(Command stance) const {
    const dat::MotionCommand* motion = by_low_half(table_.default_motions, stance);
    return motion != nullptr ? static_cast<Command>(*motion) : command::ready;
}

const dat::Motion* MotionSet::cycle(Command stance, Command motion) const {
    return dat::lookup(table_.cycles, dat::motion_key(stance, motion));
}

const dat::Motion* MotionSet::modifier(Command stance, Command motion) const {
    const dat::Motion* own = dat::lookup(table_.modifiers, dat::motion_key(stance, motion));
    return own != nullptr ? own : dat::lookup(table_.modifiers, dat::motion_key(0, motion));
}

const dat::Motion* MotionSet::link(Command stance, Command from, Command to) const {
    // Links listed under no motion apply from any motion of the stance.
    for (const Command origin : {from, Command{0}}) {
        const auto* links = dat::lookup(table_.links, dat::motion_key(stance, origin));
        if (const dat::Motion* found = links != nullptr ? by_low_half(*links, to) : nullptr) {
            return found;
        }
    }
    return nullptr;
}

const dat::Animation* MotionSet::animation(DataId id) {
    const auto [entry, is_new] = animations_.try_emplace(id);
    if (is_new) {
        entry->second = find_or_warn<dat::Animation>(library_, id);
    }
    return entry->second ? &*entry->second : nullptr;
}

std::shared_ptr<MotionSet> MotionSets::find(DataId table) {
    if (std::shared_ptr<MotionSet> held = sets_[table].lock()) {
        return held;
    }
    std::optional<dat::MotionTable> record = find_or_warn<dat::MotionTable>(library_, table);
    if (!record) {
        sets_.erase(table);
        return nullptr;
    }
    auto made = std::make_shared<MotionSet>(library_, std::move(*record));
    sets_[table] = made;
    return made;
}

std::shared_ptr<MotionSet> MotionSets::looping(DataId animation) {
    std::shared_ptr<MotionSet> set = sets_[animation].lock();
    if (!set) {
        const dat::Motion loop{.clips = {{.animation = animation}}};
        set = std::make_shared<MotionSet>(
            library_, dat::MotionTable{.cycles = {{dat::motion_key(0, command::ready), loop}}});
        sets_[animation] = set;
    }
    return set;
}

} // namespace acdream::anim
