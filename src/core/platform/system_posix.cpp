#include "core/platform/posix.hpp"

#include "acdream/core/platform.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <utility>

#ifdef ACDREAM_ADDRESS_SANITIZER
// Once Mesa's driver is unloaded, all that it kept looks like a leak. So it stays loaded.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer looks for this name.
extern "C" const char* __asan_default_options() {
    return "malloc_context_size=4:quarantine_size_mb=64:print_suppressions=0";
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): and for this one.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1"; // SDL does not shut it down.
}
#endif

namespace acdream {
namespace {

volatile std::sig_atomic_t interrupted = 0;

extern "C" void note_interrupt(int signal_number) {
    interrupted = 1;
    std::signal(signal_number, SIG_DFL);
}

[[noreturn]] void throw_file_error(int error, const std::filesystem::path& path) {
    throw std::system_error{error, std::generic_category(), path.string()};
}

std::optional<std::filesystem::path> user_folder(const char* variable, const char* under_home) {
    const std::filesystem::path chosen = environment_variable(variable).value_or("");
    if (chosen.is_absolute()) {
        return chosen / "acdream";
    }
    const std::filesystem::path home = environment_variable("HOME").value_or("");
    return home.is_absolute() ? std::optional{home / under_home / "acdream"} : std::nullopt;
}

std::int64_t written_at_ns(const struct stat& status) {
    return std::int64_t{status.st_mtim.tv_sec} * 1'000'000'000 + status.st_mtim.tv_nsec;
}

} // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    OpenFile file{::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status{};
    if (file.descriptor < 0 || ::fstat(file.descriptor, &status) != 0) {
        throw_file_error(errno, path);
    }
    if (!S_ISREG(status.st_mode)) {
        throw_file_error(S_ISDIR(status.st_mode) ? EISDIR : EINVAL, path);
    }
    if (status.st_size == 0) {
        return; // An empty file cannot be mapped, and has no bytes to show.
    }
    size_ = static_cast<std::size_t>(status.st_size);
    address_ = ::mmap(nullptr, size_, PROT_READ, MAP_SHARED, file.descriptor, 0);
    if (address_ == MAP_FAILED) {
        throw_file_error(errno, path);
    }
    descriptor_ = std::exchange(file.descriptor, -1);
    written_at_ = written_at_ns(status);
}

MappedFile::~MappedFile() {
    const OpenFile closed{static_cast<int>(descriptor_)};
    if (address_ != nullptr) {
        ::munmap(address_, size_);
    }
}

std::span<const std::byte> MappedFile::bytes() const {
    return {static_cast<const std::byte*>(address_), size_};
}

bool MappedFile::has_changed() const {
    struct stat status{};
    return ::fstat(static_cast<int>(descriptor_), &status) == 0 &&
           (std::cmp_not_equal(status.st_size, size_) || written_at_ns(status) != written_at_);
}

std::size_t write_without_waiting(StandardStream stream, std::string_view text) {
    // Making the stream non-blocking would change it for the other programs that share it.
    pollfd ready{stream == StandardStream::output ? STDOUT_FILENO : STDERR_FILENO, POLLOUT, 0};
    std::size_t done = 0;
    while (done < text.size() && ::poll(&ready, 1, 0) > 0) {
        const std::string_view piece = text.substr(done, PIPE_BUF);
        const ssize_t written = ::write(ready.fd, piece.data(), piece.size());
        if (written < 0) {
            return errno == EINTR || errno == EAGAIN ? done : text.size();
        }
        done += written;
    }
    return done;
}

void prepare_standard_streams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) < 0) {
            ::open("/dev/null", O_RDWR); // It takes the lowest free number.
        }
    }
}

bool is_error_stream_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<std::string> environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return value;
}

std::optional<std::filesystem::path> cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

std::optional<std::filesystem::path> config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::optional<std::filesystem::path> data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<std::filesystem::path> documents_folder() {
    return std::nullopt;
}

std::optional<std::filesystem::path> program_folder() {
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    return unknown ? std::nullopt : std::optional{program.parent_path()};
}

std::vector<std::string> program_arguments(int count, char** words) {
    return {words + 1, words + count};
}

void show_unseen_error(std::string_view /*line*/) {}

FileLock::FileLock(const std::filesystem::path& path) {
    std::error_code unwritable;
    std::filesystem::create_directories(path.parent_path(), unwritable);
    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    descriptor_ = file;
    is_anothers_ = file >= 0 && ::flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FileLock::~FileLock() {
    const OpenFile closed{static_cast<int>(descriptor_)};
}

void write_atomically(const std::filesystem::path& path, std::string_view content) {
    // A symbolic link is followed, so that the rename replaces its target and not the link.
    const std::filesystem::path target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    std::filesystem::create_directories(target.parent_path());
    std::string draft = target.string() + ".new-XXXXXX";
    const OpenFile file{::mkstemp(draft.data())};
    if (file.descriptor < 0) {
        throw_file_error(errno, path);
    }
    if (!write_to_disk(file.descriptor, content) || ::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        ::unlink(draft.c_str());
        throw_file_error(error, path);
    }
}

std::optional<std::size_t> private_memory_bytes() {
    std::ifstream figures{"/proc/self/statm"};
    std::size_t all_pages = 0;
    std::size_t resident_pages = 0;
    std::size_t shared_pages = 0;
    if (!(figures >> all_pages >> resident_pages >> shared_pages)) {
        return std::nullopt;
    }
    return (resident_pages - shared_pages) * static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
}

std::string output_of(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
        throw_file_error(errno, command.at(0));
    }
    const OpenFile reading{ends[0]};
    ::posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    ::pid_t child = 0;
    const int error = ::posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (error != 0) {
        throw_file_error(error, command[0]);
    }
    std::string output;
    std::array<char, 4096> block{};
    for (::ssize_t size = 0; (size = ::read(reading.descriptor, block.data(), block.size())) > 0;) {
        output.append(block.data(), size);
    }
    ::waitpid(child, nullptr, 0);
    return output;
}

std::tm local_time() {
    const std::time_t now = unix_seconds();
    std::tm local{};
    ::localtime_r(&now, &local);
    return local;
}

void catch_interrupts() {
    std::signal(SIGINT, note_interrupt); // A shell's background job ignores it, but may be sent it.
    std::signal(SIGTERM, note_interrupt);
    if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
    std::signal(SIGPIPE, SIG_IGN); // Nobody need be reading the chat that is printed.
}

bool was_interrupted() {
    return interrupted != 0;
}

} // namespace acdream
