// Shows that the server has gone quiet, and keeps what was typed meanwhile.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/ui/chat_box.hpp"

namespace acdream::ui {

/// A server sends something every 2 s.
inline constexpr double weak_link_after_s = 2.8;

class LinkWatch {
public:
    explicit LinkWatch(ChatBox& chat) : chat_{chat} {}

    /// A link that recovers delivers the lines by itself. If it is lost, chat lists them once
    /// the player is back, after the server's greeting.
    void listen(const client::Client& client, double now);

    static void show(const client::Client& client);

private:
    ChatBox& chat_;
    std::size_t lines_heard_ = 0; ///< How many had been sent when the server was last heard.
    double last_silence_s_ = 0;
    std::vector<std::string> unsent_;
};

} // namespace acdream::ui
