// Everything that asks the operating system directly. src/core/platform has a form for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace acdream {

/// A whole file, mapped read-only. Its pages are read when they are first touched.
class MappedFile {
public:
    /// Throws std::system_error, naming the file.
    explicit MappedFile(const std::filesystem::path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    [[nodiscard]] std::span<const std::byte> bytes() const;

    /// Whether another program has written to it since. Replacing it by a rename does not count,
    /// because that leaves these bytes as they were.
    [[nodiscard]] bool has_changed() const;

private:
    void* address_ = nullptr;
    std::size_t size_ = 0;
    std::intptr_t descriptor_ = -1;
    std::int64_t written_at_ = 0; ///< In the system's own unit.
};

/// Keeps other processes from taking the same lock, for as long as this or its process lives.
class FileLock {
public:
    /// Makes the file and its folder if need be. Where it cannot, no one else can have it either.
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    [[nodiscard]] bool is_anothers() const { return is_anothers_; }

private:
    std::intptr_t descriptor_ = -1;
    bool is_anothers_ = false;
};

enum class StandardStream { output, error };

/// Writes what the stream takes without waiting for its reader, and returns how many bytes that
/// was. A stream that is broken takes everything.
std::size_t write_without_waiting(StandardStream stream, std::string_view text);

/// Call it before any file is opened. Or one could take the place of a closed standard stream. On
/// Windows it joins the console that started the program, if one did.
void prepare_standard_streams();

/// Shows a message box if standard error goes nowhere, as when Windows has given us no console.
void show_unseen_error(std::string_view line);

/// Those given to `main`, in UTF-8 and without the program's name.
std::vector<std::string> program_arguments(int count, char** words);

/// From now on a crash leaves that file, with the heading and a backtrace. And the part of a
/// MappedFile that another program has cut off reads as zeros, in place of crashing.
void catch_crashes(const std::optional<std::filesystem::path>& report, std::string_view heading);

/// Whether a person is watching standard error, so that a line there can be redrawn.
bool is_error_stream_a_terminal();

/// A variable's value, unless it is unset or empty.
std::optional<std::string> environment_variable(const char* name);

/// Where this user's files go: those that can be made again, its settings, and its saved
/// characters. They need not exist yet.
std::optional<std::filesystem::path> cache_folder();
std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> data_folder();

/// Windows' own, which the user may have moved. Other systems have none.
std::optional<std::filesystem::path> documents_folder();

std::optional<std::filesystem::path> program_folder();

/// Makes the file's folder if need be. Whenever the program or the machine stops, the file is
/// whole, with its old content or its new. Throws std::system_error, naming the file.
void write_atomically(const std::filesystem::path& path, std::string_view content);

/// The resident memory that this process shares with no other and with no file, where that is
/// known.
std::optional<std::size_t> private_memory_bytes();

/// Runs a program to its end, and returns its standard output. Throws std::system_error.
std::string output_of(std::vector<std::string> command);

/// Seconds on a clock that never jumps, from an arbitrary start.
double monotonic_seconds();

/// Seconds since 1970, for what must outlast the program.
std::int64_t unix_seconds();

/// The date and the time of day, in the user's time zone.
std::tm local_time();

void sleep_seconds(double seconds);

/// From now on Ctrl+C, SIGTERM and SIGHUP only raise a flag, so that the program can log off first.
/// A second one ends the program at once. Under nohup, SIGHUP stays ignored.
void catch_interrupts();
bool was_interrupted();

} // namespace acdream
