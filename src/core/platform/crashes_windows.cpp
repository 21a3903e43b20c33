#include "core/platform/windows.hpp"

#include "acdream/core/platform.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace acdream {
namespace {

/// The heap may be what is broken, so all that the report needs is made ready here.
struct CrashKit {
    std::vector<std::filesystem::path> folders; ///< Outermost first.
    std::filesystem::path report;
    std::string heading;
} crash_kit;

void write_text(HANDLE file, const char* text) {
    DWORD written = 0;
    ::WriteFile(file, text, static_cast<DWORD>(std::strlen(text)), &written, nullptr);
}

/// As the name of its program or library, and an offset in that.
void write_frame(HANDLE file, void* address) {
    MEMORY_BASIC_INFORMATION region{};
    ::VirtualQuery(address, &region, sizeof region);
    std::array<char, MAX_PATH> path{};
    ::GetModuleFileNameA(static_cast<HMODULE>(region.AllocationBase), path.data(), path.size());
    const char* const last_folder = std::strrchr(path.data(), '\\');
    std::array<char, MAX_PATH + 32> line{};
    std::snprintf(line.data(), line.size(), "%s(+0x%x)\n",
                  last_folder != nullptr ? last_folder + 1 : "",
                  static_cast<unsigned>(static_cast<char*>(address) -
                                        static_cast<char*>(region.AllocationBase)));
    write_text(file, line.data());
}

void write_crash_report(const char* cause) {
    for (const std::filesystem::path& folder : crash_kit.folders) {
        ::CreateDirectoryW(folder.c_str(), nullptr);
    }
    const OpenHandle file{::CreateFileW(crash_kit.report.c_str(), GENERIC_WRITE, 0, nullptr,
                                        CREATE_ALWAYS, 0, nullptr)};
    write_text(file.handle, crash_kit.heading.c_str());
    write_text(file.handle, cause);
    std::array<void*, 62> frames{};
    const std::size_t depth = ::CaptureStackBackTrace(0, frames.size(), frames.data(), nullptr);
    for (void* address : std::span{frames}.first(depth)) {
        write_frame(file.handle, address);
    }
}

LONG WINAPI handle_exception(EXCEPTION_POINTERS* crash) {
    std::array<char, 32> cause{};
    std::snprintf(cause.data(), cause.size(), "Exception: 0x%08lX\n",
                  crash->ExceptionRecord->ExceptionCode);
    write_crash_report(cause.data());
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

void catch_crashes(const std::optional<std::filesystem::path>& report, std::string_view heading) {
    crash_kit = {.report = report.value_or(""), .heading = std::string{heading}};
    std::filesystem::path folder;
    for (const std::filesystem::path& name : crash_kit.report.parent_path()) {
        crash_kit.folders.push_back(folder /= name);
    }
    ULONG stack_for_handler = 65536;
    ::SetThreadStackGuarantee(&stack_for_handler);
    ::SetUnhandledExceptionFilter(handle_exception);
    std::signal(SIGABRT, [](int /*number*/) { write_crash_report("Signal: SIGABRT\n"); });
}

} // namespace acdream
