// acdream-tool cat ID: a record's raw bytes.
#include "dat_folder.hpp"

#include "acdream/core/text.hpp"

#include <cstdio>

namespace acdream::tool {

int cat(const Arguments& arguments) {
    const std::string& text = arguments.operands.front();
    const std::optional<std::uint32_t> number = parse_hex(text);
    if (!number) {
        throw UsageError{fmt::format("{} is not a hexadecimal id such as 0x02000001", text)};
    }
    const DataId id{*number};
    const dat::Library library = open_dat_folder(arguments);

    for (const dat::FileKind kind : dat::all_file_kinds) {
        const std::optional<dat::Library::RawRecord> record = library.find_raw(kind, id);
        if (!record) {
            continue;
        }
        const Bytes& bytes = record->bytes;
        const bool written =
            bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stdout) == 1;
        if (!written || std::fflush(stdout) != 0) {
            throw std::runtime_error{"cannot write to standard output"};
        }
        return 0;
    }
    throw std::runtime_error{
        fmt::format("there is no record {} in {}", id, arguments.dat_dir.string())};
}

} // namespace acdream::tool
