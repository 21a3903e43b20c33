#include "core/platform/windows.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#include "acdream/core/platform.hpp"

#include <map>

namespace acdream::test {
namespace {

/// As CommandLineToArgvW will read it, after a space.
std::string quoted_argument(std::string_view text) {
    std::string word = " \"";
    std::size_t backslashes = 0;
    for (const char letter : text) {
        word.append(letter == '"' ? backslashes + 1 : 0, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        word += letter;
    }
    return word.append(backslashes, '\\') + '"';
}

/// Windows' folders do not follow HOME, so they are put where they would be on Linux.
std::wstring environment_block(const std::filesystem::path& home,
                               const std::vector<std::string>& given) {
    static const TempDir cache; // Shared, so that the demo world is generated once.
    std::map<std::string, std::string> all{
        {"HOME", home.string()},
        {"SDL_AUDIODRIVER", "dummy"},
        {"SystemRoot", environment_variable("SystemRoot").value_or("")},
        {"XDG_CACHE_HOME", cache.path().string()}};
    for (const std::string& variable : given) {
        all[variable.substr(0, variable.find('='))] = variable.substr(variable.find('=') + 1);
    }
    all.erase("SDL_VIDEODRIVER"); // On Windows, SDL has OpenGL only in a window.
    all.try_emplace("XDG_CONFIG_HOME", all["HOME"] + "/.config");
    all.try_emplace("XDG_DATA_HOME", all["HOME"] + "/.local/share");
    std::string block;
    for (const auto& [name, value] : all) {
        block.append(name).append("=").append(value).push_back('\0');
    }
    return widened(block);
}

HANDLE open_for_child(const std::filesystem::path& path, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                         OPEN_ALWAYS, 0, nullptr);
}

} // namespace

ProgramResult run_program(std::string_view name, const std::vector<std::string>& arguments,
                          std::string_view input, const std::vector<std::string>& environment) {
    const TempDir streams;
    write_file(streams.path() / "in", input);
    const OpenHandle in{open_for_child(streams.path() / "in", GENERIC_READ)};
    const OpenHandle out{open_for_child(streams.path() / "out", GENERIC_WRITE)};
    const OpenHandle err{open_for_child(streams.path() / "err", GENERIC_WRITE)};

    const std::filesystem::path file = program(name).make_preferred() += ".exe";
    std::string line = quoted_argument(file.string()).substr(1);
    for (const std::string& argument : arguments) {
        line += quoted_argument(argument);
    }
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = in.handle,
                       .hStdOutput = out.handle,
                       .hStdError = err.handle};
    PROCESS_INFORMATION started{};
    if (::CreateProcessW(file.c_str(), widened(line).data(), nullptr, nullptr, TRUE,
                         CREATE_UNICODE_ENVIRONMENT,
                         environment_block(streams.path(), environment).data(), nullptr, &start,
                         &started) == 0) {
        throw std::runtime_error{"cannot start " + file.string()};
    }
    const OpenHandle process{started.hProcess};
    const OpenHandle thread{started.hThread};
    ::WaitForSingleObject(process.handle, INFINITE);
    DWORD status = 0;
    ::GetExitCodeProcess(process.handle, &status);
    return {static_cast<int>(status), read_file(streams.path() / "out"),
            read_file(streams.path() / "err")};
}

} // namespace acdream::test
