#include "client/patching/patch_download.hpp"

#include "acdream/dat/iteration.hpp"

#include <zlib.h>

#include <algorithm>
#include <utility>

namespace acdream::client {
namespace {

// Retail's files come to 1.4 GB in all.
constexpr std::uint64_t max_patch_bytes = std::uint64_t{2} << 30;
constexpr std::size_t max_unsaved_bytes = std::size_t{512} << 20;
constexpr std::size_t max_listed_records = 2'000'000;

dat::FileKind kind_of(protocol::PatchedFile file) {
    for (const auto& [known, kind] :
         {std::pair{protocol::patched_file::portal, dat::FileKind::portal},
          {protocol::patched_file::cell, dat::FileKind::cell},
          {protocol::patched_file::language, dat::FileKind::language}}) {
        if (file == known) {
            return kind;
        }
    }
    throw DecodeError{fmt::format("it is for an unknown file, {:#x} {}", file.type, file.id)};
}

void insist_on_limit(std::string_view what, std::uint64_t bytes, std::uint64_t limit) {
    if (bytes > limit) {
        throw DecodeError{fmt::format("{} is over the limit of {} MB", what, limit >> 20)};
    }
}

Bytes inflated(const protocol::PatchRecord& record, const std::string& name) {
    Reader reader{record.bytes, {name}};
    const auto size = reader.read<std::uint32_t>();
    insist_on_limit(name, size, max_patched_record_bytes);
    const ByteView stream = reader.take(reader.remaining());
    Bytes bytes(size);
    uLongf filled = size;
    const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &filled,
                                  reinterpret_cast<const Bytef*>(stream.data()),
                                  static_cast<std::uint32_t>(stream.size()));
    if (result != Z_OK || filled != size) {
        throw DecodeError{name + " is damaged"};
    }
    return bytes;
}

} // namespace

Bytes unpack(dat::FileKind kind, const protocol::PatchRecord& record) {
    const std::string name = fmt::format("{} {}", dat::file_name(kind), record.id);
    Bytes bytes = record.is_compressed != 0 ? inflated(record, name) : record.bytes;
    if (const dat::Codec* codec = dat::find_codec(kind, record.id)) {
        codec->check(record.id, bytes, dat::file_name(kind));
    }
    return bytes;
}

PatchDownload::PatchDownload(const protocol::PatchOffer& offer,
                             const std::map<dat::FileKind, std::uint32_t>& held, Store store)
    : store_{std::move(store)} {
    insist_on_limit("its size", offer.bytes, max_patch_bytes);
    std::map<dat::FileKind, std::uint32_t> reached = held;
    std::size_t ids = 0;
    for (const protocol::PatchIteration& listed : offer.iterations) {
        const dat::FileKind kind = kind_of(listed.file);
        const std::uint32_t last = std::exchange(reached[kind], listed.number);
        if (last == 0 || listed.number != last + 1) {
            throw DecodeError{fmt::format("iteration {} does not follow those of {}", listed.number,
                                          dat::file_name(kind))};
        }
        ids += listed.coming.size() + listed.deleted.size();
        if (ids > max_listed_records) {
            throw DecodeError{fmt::format("it lists over {} records", max_listed_records)};
        }
        list(kind, listed);
    }
    store_whole_iterations();
}

/// The cell file's records are asked for later, however they are listed.
void PatchDownload::list(dat::FileKind kind, const protocol::PatchIteration& listed) {
    Iteration& iteration = unsaved_[kind].emplace_back(Iteration{listed.number});
    for (const DataId id : listed.deleted) {
        iteration.records.try_emplace(id);
    }
    for (const DataId id : listed.coming) {
        if (kind == dat::FileKind::cell) {
            iteration.records.try_emplace(id);
        } else {
            iteration.missing.insert(id);
        }
    }
    iteration.records.erase(dat::iteration_id);
    iteration.missing.erase(dat::iteration_id);
    records_listed_ += iteration.missing.size();
}

void PatchDownload::add(const protocol::PatchRecord& record) {
    const dat::FileKind kind = kind_of(record.file);
    std::deque<Iteration>& iterations = unsaved_[kind];
    const auto iteration =
        std::ranges::lower_bound(iterations, record.iteration, {}, &Iteration::number);
    if (iteration == iterations.end() || !iteration->missing.contains(record.id)) {
        return; // Nothing that was not listed is kept.
    }
    Bytes bytes = unpack(kind, record);
    insist_on_limit("its size", bytes_come_ += bytes.size(), max_patch_bytes);
    insist_on_limit("one iteration", bytes_unsaved_ += bytes.size(), max_unsaved_bytes);
    iteration->records[record.id] = std::move(bytes);
    iteration->missing.erase(record.id);
    ++records_come_;
    store_whole_iterations();
}

void PatchDownload::store_whole_iterations() {
    for (const auto& [kind, iterations] : unsaved_) {
        store_whole_iterations(kind);
    }
}

void PatchDownload::store_whole_iterations(dat::FileKind kind) {
    std::deque<Iteration>& iterations = unsaved_.at(kind);
    if (iterations.empty() || !iterations.front().missing.empty()) {
        return;
    }
    const std::uint32_t first = iterations.front().number;
    std::uint32_t last = first;
    std::map<DataId, Bytes> records;
    for (; !iterations.empty() && iterations.front().missing.empty(); iterations.pop_front()) {
        last = iterations.front().number;
        for (auto& [id, bytes] : iterations.front().records) {
            bytes_unsaved_ -= bytes.size();
            records[id] = std::move(bytes);
        }
    }
    store_(kind, first, last, std::move(records));
}

float PatchDownload::progress() const {
    return is_complete() ? 1
                         : static_cast<float>(records_come_) / static_cast<float>(records_listed_);
}

} // namespace acdream::client
