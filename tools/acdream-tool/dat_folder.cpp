#include "dat_folder.hpp"

#include "acdream/core/text.hpp"

namespace acdream::tool {

dat::Library open_dat_folder(const Arguments& arguments) {
    if (arguments.dat_dir.empty()) {
        throw UsageError{"name the DAT folder with --dat-dir or ACDREAM_DAT_DIR"};
    }
    return dat::Library::open_any(arguments.dat_dir);
}

LandblockId landblock_operand(std::string_view text) {
    const std::optional<std::uint32_t> number = parse_hex(text);
    if (!number) {
        throw UsageError{fmt::format("\"{}\" is no landblock, such as 0xA9B4", text)};
    }
    // "0x0007" is a landblock, and so is "0x00070100", which is a cell of it.
    const bool names_cell = *number > 0xFFFF;
    return landblock_of(CellId{names_cell ? *number : *number << 16});
}

std::shared_ptr<const world::Landblock> require_landblock(world::Assets& assets, LandblockId id) {
    std::shared_ptr<const world::Landblock> block = assets.landblock(id);
    if (!block) {
        throw std::runtime_error{
            fmt::format("the DAT files have no landblock 0x{:02X}{:02X}", id.x, id.y)};
    }
    return block;
}

} // namespace acdream::tool
