// Small files that people edit, and that must never be lost.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace acdream {

/// Settings, lists and saved characters are far smaller than this.
inline constexpr std::size_t longest_text_file_bytes = std::size_t{16} << 20;

/// The whole of a file, without a byte-order mark. Throws std::runtime_error, naming the file, as
/// it does for one in UTF-16.
std::string read_text_file(const std::filesystem::path& path);

/// A player's or a server's text as part of a file's name. Only letters and digits stay as they
/// are.
std::string as_file_name(std::string_view text);

/// Renames a file that cannot be used to a free name beside it, and returns that. Throws
/// std::filesystem::filesystem_error.
std::filesystem::path set_aside(const std::filesystem::path& path);

/// The same, and puts `content` in its place. If that cannot be written, the file stays as it is.
/// Throws std::system_error.
std::filesystem::path replace_and_set_aside(const std::filesystem::path& path,
                                            std::string_view content);

} // namespace acdream
