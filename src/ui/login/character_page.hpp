// The account's characters.
#pragma once

#include "ui/login/creation_page.hpp"

namespace acdream::ui {

class CharacterPage {
public:
    std::optional<LoginRequest> show(const LoginState& login, const Input& input);

    [[nodiscard]] std::optional<Preview> preview() const;

private:
    std::optional<LoginRequest> show_list(const LoginState& login, const Input& input);
    void begin_creation(const dat::Library& library);

    ObjectId chosen_;
    bool is_confirming_deletion_ = false;
    bool has_been_shown_ = false;
    std::optional<CreationPage> creation_;
    std::string problem_;
};

} // namespace acdream::ui
