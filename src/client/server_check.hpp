// Finds out which servers answer, as launchers do, without logging in to any.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace acdream::client {

class ServerCheck {
public:
    struct Server {
        std::string host;
        std::uint16_t port = 0;

        bool operator==(const Server&) const = default;
    };

    enum class Result { waiting, answers, silent, unknown_name };

    /// It works on threads of its own, which nothing waits for.
    explicit ServerCheck(std::vector<Server> servers);
    ~ServerCheck();
    ServerCheck(const ServerCheck&) = delete;
    ServerCheck& operator=(const ServerCheck&) = delete;

    /// None for a server that it was not given.
    [[nodiscard]] std::optional<Result> result_for(const Server& server) const;
    [[nodiscard]] bool is_over() const;

private:
    struct Work;

    std::shared_ptr<Work> work_;
};

} // namespace acdream::client
