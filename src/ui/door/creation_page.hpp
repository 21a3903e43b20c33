// Making a character, from the choices in the DAT files' tables.
#pragma once

#include "acdream/ui/front_door.hpp"

namespace acdream::ui {

class CreationPage {
public:
    /// Throws dat::OpenError if the files offer no character to make.
    explicit CreationPage(const dat::Library& library);

    /// `refusal` is the server's, of the last try. Returns false once the player has gone back.
    bool show(std::string_view refusal, const Input& input, std::optional<Wish>& wish);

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
