#include "core/platform/posix.hpp"

#include "acdream/core/platform.hpp"

#include <execinfo.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <array>
#include <climits>
#include <csignal>

namespace acdream {
namespace {

/// A signal's handler may not allocate, so all that it needs is made ready here.
struct CrashKit {
    std::array<char, PATH_MAX> report{};
    std::array<char, 256> heading{};
    std::array<void*, 64> frames{};
    std::array<struct sigaction, NSIG> earlier_handlers{};
    std::array<char, 65536> stack{}; ///< The crash may be that the usual one has overflowed.
    std::uintptr_t page_size = 0;
} crash_kit;

constexpr auto crash_signals =
    std::to_array<std::pair<int, std::string_view>>({{SIGSEGV, "Signal: SIGSEGV\n"},
                                                     {SIGBUS, "Signal: SIGBUS\n"},
                                                     {SIGABRT, "Signal: SIGABRT\n"},
                                                     {SIGFPE, "Signal: SIGFPE\n"},
                                                     {SIGILL, "Signal: SIGILL\n"}});

bool replace_page_with_zeros(void* address) {
    char* const page = static_cast<char*>(address) -
                       reinterpret_cast<std::uintptr_t>(address) % crash_kit.page_size;
    return ::mmap(page, crash_kit.page_size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
                  0) != MAP_FAILED;
}

void make_folders_of(char* path) {
    for (char* letter = path; *letter != '\0'; ++letter) {
        if (*letter == '/') {
            *letter = '\0';
            ::mkdir(path, S_IRWXU);
            *letter = '/';
        }
    }
}

void write_crash_report(int signal_number) {
    make_folders_of(crash_kit.report.data());
    const OpenFile file{
        ::open(crash_kit.report.data(), O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR)};
    write_to_disk(file.descriptor, crash_kit.heading.data());
    for (const auto& [number, line] : crash_signals) {
        if (number == signal_number) {
            write_to_disk(file.descriptor, line);
        }
    }
    const int depth = ::backtrace(crash_kit.frames.data(), crash_kit.frames.size());
    ::backtrace_symbols_fd(crash_kit.frames.data(), depth, file.descriptor);
}

extern "C" void handle_crash(int signal_number, siginfo_t* cause, void* /*context*/) {
    const bool is_past_end_of_file = signal_number == SIGBUS && cause->si_code == BUS_ADRERR;
    if (is_past_end_of_file && replace_page_with_zeros(cause->si_addr)) {
        return;
    }
    write_crash_report(signal_number);
    ::sigaction(signal_number, &crash_kit.earlier_handlers[signal_number], nullptr);
    std::raise(signal_number);
}

} // namespace

void catch_crashes(const std::optional<std::filesystem::path>& report, std::string_view heading) {
    report.value_or("").string().copy(crash_kit.report.data(), crash_kit.report.size() - 1);
    heading.copy(crash_kit.heading.data(), crash_kit.heading.size() - 1);
    crash_kit.page_size = ::sysconf(_SC_PAGESIZE);
    ::backtrace(crash_kit.frames.data(), 1); // The first call loads a library.

    const stack_t stack{
        .ss_sp = crash_kit.stack.data(), .ss_flags = 0, .ss_size = crash_kit.stack.size()};
    ::sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = handle_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const auto& [number, line] : crash_signals) {
        ::sigaction(number, &action, &crash_kit.earlier_handlers.at(number));
    }
}

} // namespace acdream
