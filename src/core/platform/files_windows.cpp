#include "core/platform/windows.hpp"

#include "acdream/core/platform.hpp"

#include <fmt/core.h>
#include <shlobj.h>

#include <array>
#include <bit>
#include <random>
#include <system_error>
#include <utility>

namespace acdream {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

[[noreturn]] void throw_file_error(DWORD error, const std::filesystem::path& path) {
    throw std::system_error{static_cast<int>(error), std::system_category(), path.string()};
}

std::int64_t joined_halves(DWORD high, DWORD low) {
    return std::int64_t{high} << 32 | low;
}

std::int64_t written_at(const BY_HANDLE_FILE_INFORMATION& facts) {
    return joined_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
}

std::optional<std::filesystem::path> known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const bool is_known = SUCCEEDED(::SHGetKnownFolderPath(id, 0, nullptr, &name));
    auto folder = is_known ? std::optional<std::filesystem::path>{name} : std::nullopt;
    ::CoTaskMemFree(name);
    return folder;
}

/// Another project has left its files in "acdream".
std::optional<std::filesystem::path> user_folder(const char* variable, const KNOWNFOLDERID& parent,
                                                 const char* name) {
    const std::filesystem::path chosen = environment_variable(variable).value_or("");
    if (chosen.has_root_directory()) {
        return chosen / "acdream";
    }
    const std::optional<std::filesystem::path> folder = known_folder(parent);
    return folder ? std::optional{*folder / "acdream-client" / name} : std::nullopt;
}

bool write_new_file(const std::filesystem::path& path, std::string_view content) {
    const OpenHandle file{
        ::CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr)};
    DWORD written = 0;
    return file.is_open() &&
           ::WriteFile(file.handle, content.data(), static_cast<DWORD>(content.size()), &written,
                       nullptr) != 0 &&
           ::FlushFileBuffers(file.handle) != 0;
}

/// A virus scanner or another client may have either file open for a moment.
bool replace_file(const std::filesystem::path& draft, const std::filesystem::path& target) {
    constexpr int max_tries = 20;
    for (int tries = 0; tries < max_tries; ++tries) {
        if (::MoveFileExW(draft.c_str(), target.c_str(),
                          MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return true;
        }
        ::Sleep(10);
    }
    return false;
}

} // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    OpenHandle file{
        ::CreateFileW(path.c_str(), GENERIC_READ, share_all, nullptr, OPEN_EXISTING, 0, nullptr)};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file.is_open() || ::GetFileInformationByHandle(file.handle, &facts) == 0) {
        throw_file_error(::GetLastError(), path);
    }
    size_ = joined_halves(facts.nFileSizeHigh, facts.nFileSizeLow);
    if (size_ == 0) {
        return; // An empty file cannot be mapped, and has no bytes to show.
    }
    const OpenHandle mapping{
        ::CreateFileMappingW(file.handle, nullptr, PAGE_READONLY, 0, 0, nullptr)};
    address_ =
        mapping.is_open() ? ::MapViewOfFile(mapping.handle, FILE_MAP_READ, 0, 0, 0) : nullptr;
    if (address_ == nullptr) {
        throw_file_error(::GetLastError(), path);
    }
    descriptor_ = std::bit_cast<std::intptr_t>(std::exchange(file.handle, nullptr));
    written_at_ = written_at(facts);
}

MappedFile::~MappedFile() {
    const OpenHandle closed{std::bit_cast<HANDLE>(descriptor_)};
    if (address_ != nullptr) {
        ::UnmapViewOfFile(address_);
    }
}

std::span<const std::byte> MappedFile::bytes() const {
    return {static_cast<const std::byte*>(address_), size_};
}

/// Windows lets nobody shorten a file that is mapped.
bool MappedFile::has_changed() const {
    BY_HANDLE_FILE_INFORMATION facts{};
    return ::GetFileInformationByHandle(std::bit_cast<HANDLE>(descriptor_), &facts) != 0 &&
           written_at(facts) != written_at_;
}

FileLock::FileLock(const std::filesystem::path& path) {
    std::error_code unwritable;
    std::filesystem::create_directories(path.parent_path(), unwritable);
    HANDLE file = ::CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr,
                                OPEN_ALWAYS, 0, nullptr);
    is_anothers_ = file == INVALID_HANDLE_VALUE && ::GetLastError() == ERROR_SHARING_VIOLATION;
    descriptor_ = std::bit_cast<std::intptr_t>(file);
}

FileLock::~FileLock() {
    const OpenHandle closed{std::bit_cast<HANDLE>(descriptor_)};
}

void write_atomically(const std::filesystem::path& path, std::string_view content) {
    const std::filesystem::path target = std::filesystem::absolute(path);
    std::filesystem::create_directories(target.parent_path());
    const std::filesystem::path draft =
        fmt::format("{}.new-{:08x}", target.string(), std::random_device{}());
    if (!write_new_file(draft, content) || !replace_file(draft, target)) {
        const DWORD error = ::GetLastError();
        ::DeleteFileW(draft.c_str());
        throw_file_error(error, path);
    }
}

std::optional<std::filesystem::path> cache_folder() {
    return user_folder("XDG_CACHE_HOME", FOLDERID_LocalAppData, "cache");
}

std::optional<std::filesystem::path> config_folder() {
    return user_folder("XDG_CONFIG_HOME", FOLDERID_RoamingAppData, "settings");
}

std::optional<std::filesystem::path> data_folder() {
    return user_folder("XDG_DATA_HOME", FOLDERID_RoamingAppData, "data");
}

std::optional<std::filesystem::path> documents_folder() {
    return known_folder(FOLDERID_Documents);
}

std::optional<std::filesystem::path> program_folder() {
    std::array<wchar_t, 32768> name{};
    if (::GetModuleFileNameW(nullptr, name.data(), name.size()) == 0) {
        return std::nullopt;
    }
    return std::filesystem::path{name.data()}.parent_path();
}

} // namespace acdream
