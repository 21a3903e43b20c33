// The files of the character that is being played: its settings, and its chat log.
#pragma once

#include "ui/view.hpp"

#include <fstream>

namespace acdream::ui {

class CharacterFiles {
public:
    /// Both must outlive this. Problems are told in the chat.
    CharacterFiles(const Surroundings& surroundings, ChatBox& chat)
        : surroundings_{surroundings}, chat_{chat} {}
    ~CharacterFiles() { store_.save(); }
    CharacterFiles(const CharacterFiles&) = delete;
    CharacterFiles& operator=(const CharacterFiles&) = delete;

    /// It stays at one address, whoever is played.
    [[nodiscard]] profile::CharacterSettings& settings() { return store_.settings; }

    /// Opens the files of a character that enters, and keeps them up to date.
    void listen(const client::Client& client, double now);

    /// Tells the game of the saved locks, once for each stay.
    void restore_locks(const View& view);

private:
    void open(const client::Client& client);
    void add_to_log(const game::ChatLine& line, double now);

    const Surroundings& surroundings_;
    ChatBox& chat_;
    profile::CharacterStore store_;
    ObjectId player_;
    std::filesystem::path own_path_;
    bool are_locks_restored_ = false;
    double saved_at_ = 0;
    std::filesystem::path log_path_;
    std::ofstream log_;
};

} // namespace acdream::ui
