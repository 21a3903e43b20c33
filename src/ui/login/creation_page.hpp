// Making a character, from the choices in the DAT files' tables.
#pragma once

#include "acdream/ui/login_screen.hpp"

namespace acdream::ui {

class CreationPage {
public:
    /// Throws dat::OpenError if the files offer no character to make.
    explicit CreationPage(const dat::Library& library);

    /// `refusal` is why the server refused the last try. Returns false if the player goes back.
    bool show(std::string_view refusal, const Input& input, std::optional<LoginRequest>& request);

    [[nodiscard]] Preview preview() const;

private:
    void show_origin();
    void show_looks();
    void show_attributes();
    void show_skills();

    rules::Tables tables_;
    protocol::CreateCharacter creation_;
    std::size_t tab_ = 0;
    bool has_tried_ = false;
};

} // namespace acdream::ui
