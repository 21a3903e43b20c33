#include "ui/hud/link_watch.hpp"

#include "ui/paint.hpp"

#include <algorithm>
#include <utility>

namespace acdream::ui {

void LinkWatch::listen(const client::Client& client, double now) {
    const client::Session& session = client.session();
    if (session.state() == client::SessionState::failed) {
        const std::size_t unheard =
            std::min(chat_.sent_count() - lines_heard_, chat_.sent().size());
        unsent_.insert(unsent_.end(), chat_.sent().rend() - static_cast<std::ptrdiff_t>(unheard),
                       chat_.sent().rend());
    } else if (!unsent_.empty() && client.is_in_world()) {
        for (const std::string& line : std::exchange(unsent_, {})) {
            chat_.add({"Not sent: " + line, protocol::ChatType::help}, now);
        }
        chat_.add({"Enter and then Up brings a line back.", protocol::ChatType::help}, now);
    }
    if (session.has_ended() || session.silence_s() <= last_silence_s_) {
        lines_heard_ = chat_.sent_count();
    }
    last_silence_s_ = session.silence_s();
}

void LinkWatch::show(const client::Client& client) {
    const double silence_s = client.session().silence_s();
    if (silence_s < weak_link_after_s) {
        return;
    }
    const std::string line = fmt::format("The server has not answered for {:.0f} s", silence_s);
    const Box box = Box{whole_screen().at({0.5F, 0.2F})}.grown(text_size(line, Face::bold) / 2.0F +
                                                               0.7F * em());
    ImDrawList& layer = *ImGui::GetForegroundDrawList();
    paint_frame(layer, box);
    paint_text(layer, box.middle(), line, {colour::gold, Face::bold, centred});
}

} // namespace acdream::ui
