#include "acdream/core/files.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <fmt/core.h>

namespace acdream {

std::string read_text_file(const std::filesystem::path& path) {
    const MappedFile file{path};
    if (file.bytes().size() > longest_text_file_bytes) {
        throw std::runtime_error{
            fmt::format("{} is over {} MB", path.string(), longest_text_file_bytes >> 20)};
    }
    const std::string_view text{reinterpret_cast<const char*>(file.bytes().data()),
                                file.bytes().size()};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw std::runtime_error{fmt::format("{} is in UTF-16; save it as UTF-8", path.string())};
    }
    return std::string{without_byte_order_mark(text)};
}

std::string as_file_name(std::string_view text) {
    std::string name;
    for (const char letter : lower_case(text)) {
        const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        name += is_plain ? std::string{letter}
                         : fmt::format("%{:02x}", static_cast<std::uint8_t>(letter));
    }
    return name;
}

std::filesystem::path set_aside(const std::filesystem::path& path) {
    std::filesystem::path aside = path.string() + ".damaged";
    for (int number = 2; std::filesystem::exists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path.string(), number);
    }
    std::filesystem::rename(path, aside);
    return aside;
}

std::filesystem::path replace_and_set_aside(const std::filesystem::path& path,
                                            std::string_view content) {
    const std::filesystem::path draft = path.string() + ".new-mended";
    write_atomically(draft, content);
    std::filesystem::path aside = set_aside(path);
    std::filesystem::rename(draft, path);
    return aside;
}

} // namespace acdream
