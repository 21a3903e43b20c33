#include "audio/sound_bank.hpp"

#include "acdream/core/log.hpp"

#include <algorithm>

namespace acdream::audio {
namespace {

/// Every entry counts for at least this, so that ids which name nothing cannot pile up.
constexpr std::size_t entry_overhead_bytes = 4096;

/// None if it is missing, or damaged.
template <class Record>
std::optional<Record> find_undamaged(const dat::Library& library, DataId id) {
    try {
        return library.find<Record>(id);
    } catch (const DecodeError& error) {
        log::write_once(error.what());
        return std::nullopt;
    }
}

Clip read_clip(const dat::Library& library, DataId id) {
    const std::optional<dat::Wave> wave = find_undamaged<dat::Wave>(library, id);
    try {
        return wave ? make_clip(*wave) : Clip{};
    } catch (const DecodeError& error) {
        log::warn_once("{} wave {} is left silent: {}", dat::file_name(dat::FileKind::portal), id,
                       error.what());
        return {};
    }
}

} // namespace

std::size_t SoundBank::Entry::bytes() const {
    std::size_t total = entry_overhead_bytes;
    if (clip && clip->is_ready()) {
        total += clip->value()->bytes();
    }
    if (table && table->is_ready()) {
        for (const auto& kind : table->value()->sounds) {
            total += sizeof kind + kind.value.size() * sizeof(dat::SoundChoice);
        }
    }
    return total;
}

SoundBank::Entry& SoundBank::use(DataId id) {
    Entry& entry = entries_[id];
    entry.last_use = ++uses_;
    return entry;
}

std::shared_ptr<const Clip> SoundBank::clip(DataId wave) {
    world::Request<Clip>& request = use(wave).clip;
    if (!request) {
        request = loader_.request<Clip>([&library = loader_.assets().library(), wave] {
            return std::make_shared<Clip>(read_clip(library, wave));
        });
    }
    return request->is_ready() ? request->value() : nullptr;
}

std::shared_ptr<const dat::SoundTable> SoundBank::table(DataId id) {
    world::Request<dat::SoundTable>& request = use(id).table;
    if (!request) {
        request = loader_.request<dat::SoundTable>([&library = loader_.assets().library(), id] {
            return std::make_shared<dat::SoundTable>(
                find_undamaged<dat::SoundTable>(library, id).value_or(dat::SoundTable{}));
        });
    }
    return request->is_ready() ? request->value() : nullptr;
}

std::size_t SoundBank::bytes() const {
    std::size_t total = 0;
    for (const auto& [id, entry] : entries_) {
        total += entry.bytes();
    }
    return total;
}

void SoundBank::trim() {
    for (std::size_t total = bytes(); total > max_bytes_;) {
        const auto stalest = std::ranges::min_element(
            entries_, {}, [](const auto& entry) { return entry.second.last_use; });
        // It may have finished loading since it was counted.
        total -= std::min(total, stalest->second.bytes());
        entries_.erase(stalest);
    }
}

} // namespace acdream::audio
