#include "core/platform/windows.hpp"

#include "acdream/core/platform.hpp"

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <system_error>

namespace acdream {
namespace {

std::atomic<bool> interrupted = false;
bool is_error_stream_lost = false;

/// Windows ends the program when this returns from a console's closing, or 5 s after it began.
BOOL WINAPI note_interrupt(DWORD event) {
    const bool is_first = !interrupted.exchange(true);
    if (event == CTRL_CLOSE_EVENT) {
        ::Sleep(INFINITE);
    }
    return is_first ? TRUE : FALSE;
}

bool has_stream(DWORD stream) {
    return ::GetFileType(::GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

HANDLE handle_of(StandardStream stream) {
    return ::GetStdHandle(stream == StandardStream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// A pipe that has no room for the whole of a piece takes none of it.
std::size_t write_pieces(HANDLE stream, std::string_view text, std::size_t piece_size) {
    std::size_t done = 0;
    for (DWORD written = 1; done < text.size() && written != 0; done += written) {
        const std::string_view piece = text.substr(done, piece_size);
        if (::WriteFile(stream, piece.data(), static_cast<DWORD>(piece.size()), &written,
                        nullptr) == 0) {
            return text.size();
        }
    }
    return done;
}

} // namespace

void prepare_standard_streams() {
    struct Stream {
        DWORD number;
        std::FILE* file;
        const char* console;
        const char* mode;
        bool was_given = has_stream(number);
    };
    const std::array streams{Stream{STD_INPUT_HANDLE, stdin, "CONIN$", "rb"},
                             Stream{STD_OUTPUT_HANDLE, stdout, "CONOUT$", "wb"},
                             Stream{STD_ERROR_HANDLE, stderr, "CONOUT$", "wb"}};
    const bool has_console =
        ::AttachConsole(ATTACH_PARENT_PROCESS) != 0 || ::GetConsoleWindow() != nullptr;
    ::SetConsoleOutputCP(CP_UTF8);
    is_error_stream_lost = !has_console && !streams.back().was_given;
    for (const Stream& stream : streams) {
        if (stream.was_given) {
            ::_setmode(::_fileno(stream.file), _O_BINARY);
        } else {
            std::freopen(has_console ? stream.console : "NUL", stream.mode, stream.file);
        }
    }
}

std::size_t write_without_waiting(StandardStream stream, std::string_view text) {
    constexpr std::size_t pipe_piece_size = 512;
    HANDLE handle = handle_of(stream);
    DWORD mode = PIPE_NOWAIT;
    if (text.empty() || ::GetFileType(handle) != FILE_TYPE_PIPE ||
        ::SetNamedPipeHandleState(handle, &mode, nullptr, nullptr) == 0) {
        return write_pieces(handle, text, text.size());
    }
    const std::size_t done = write_pieces(handle, text, pipe_piece_size);
    mode = PIPE_WAIT; // Other programs may share it.
    ::SetNamedPipeHandleState(handle, &mode, nullptr, nullptr);
    return done;
}

void show_unseen_error(std::string_view line) {
    if (is_error_stream_lost) {
        ::MessageBoxW(nullptr, widened(line).c_str(), L"acdream", MB_ICONERROR);
    }
}

bool is_error_stream_a_terminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(StandardStream::error), &mode) != 0;
}

std::vector<std::string> program_arguments(int count, char** /*words*/) {
    wchar_t** words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(narrowed(words[index]));
    }
    ::LocalFree(static_cast<void*>(words));
    return arguments;
}

std::optional<std::string> environment_variable(const char* name) {
    const wchar_t* const value = ::_wgetenv(widened(name).c_str());
    if (value == nullptr || *value == L'\0') {
        return std::nullopt;
    }
    return narrowed(value);
}

std::optional<std::size_t> private_memory_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    if (::GetProcessMemoryInfo(::GetCurrentProcess(), &counters, sizeof counters) == 0 ||
        counters.PagefileUsage == 0) {
        return std::nullopt;
    }
    return counters.PagefileUsage;
}

std::string output_of(std::vector<std::string> command) {
    std::string line;
    for (const std::string& word : command) {
        line.append(1, '"').append(word).append("\" ");
    }
    std::FILE* pipe = ::_wpopen(widened('"' + line + '"').c_str(), L"rb");
    if (pipe == nullptr) {
        throw std::system_error{errno, std::generic_category(), command.at(0)};
    }
    std::string output;
    for (int letter = std::fgetc(pipe); letter != EOF; letter = std::fgetc(pipe)) {
        output += static_cast<char>(letter);
    }
    ::_pclose(pipe);
    return output;
}

std::tm local_time() {
    const std::time_t now = unix_seconds();
    std::tm local{};
    ::localtime_s(&local, &now);
    return local;
}

void catch_interrupts() {
    ::SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool was_interrupted() {
    return interrupted;
}

} // namespace acdream
