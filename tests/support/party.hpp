// Several whole clients on the real server, in real time, which hosts the demo world.
#pragma once

#include "support/playtest.hpp"

#include <filesystem>

namespace acdream::test {

/// It shares nothing with another, so each may have a thread. Its functions throw on any failure.
class Party {
public:
    Party();
    ~Party();
    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;

    /// The player of that name, who is first logged in if need be. The account has the same name.
    Player& member(const std::string& name);

    void log_off(const std::string& name);

    /// As a crash would, without a word to the server.
    void kill(const std::string& name);

    /// Each of them plays the script, all at once.
    void play(const std::vector<std::string>& names, std::string_view script);

    /// Returns false if the time runs out first.
    bool run_until(const std::function<bool()>& is_done, double limit_s);

    net::LinkConditions link;

    /// The files that players' next logins are recorded in, by name.
    std::map<std::string, std::filesystem::path> recordings;

private:
    Player& connect(const std::string& name);
    void run_frame();

    world::Assets assets_;
    world::Loader loader_;
    std::map<std::string, std::unique_ptr<Player>> members_;
};

} // namespace acdream::test
