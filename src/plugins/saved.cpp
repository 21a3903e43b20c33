#include "plugins/saved.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"

#include <fmt/core.h>

namespace acdream::plugins {
namespace {

constexpr int saved_version = 1;
constexpr int max_saved_depth = 22;

class FromLaterVersion : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace

Json read_saved(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) {
        return nullptr;
    }
    const auto limit_depth = [&file](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > max_saved_depth) {
            throw std::runtime_error{file.string() + " is nested too deeply"};
        }
        return true;
    };
    try {
        Json whole = Json::parse(read_text_file(file), limit_depth);
        if (whole.at("version").get<double>() > saved_version) {
            throw FromLaterVersion{file.string() + " is from a later acdream"};
        }
        return std::move(whole.at("settings"));
    } catch (const Json::exception& error) {
        const std::string_view text = error.what(); // It begins with a code in brackets.
        throw std::runtime_error{
            fmt::format("{} is damaged:{}", file.string(), text.substr(text.find(']') + 1))};
    }
}

void write_saved(const std::filesystem::path& file, const Json& settings) {
    const Json whole{{"version", saved_version}, {"settings", settings}};
    const std::string text = whole.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
    try {
        read_saved(file);
    } catch (const FromLaterVersion&) {
        throw;
    } catch (const std::runtime_error&) {
        replace_and_set_aside(file, text);
        return;
    }
    write_atomically(file, text);
}

} // namespace acdream::plugins
