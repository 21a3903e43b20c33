// Examining an object: asking the server what the player makes of it.
#pragma once

#include "game/selection/selector.hpp"

namespace acdream::game {

class Appraiser {
public:
    explicit Appraiser(Outbox& outbox) : outbox_{outbox} {}

    /// No object ends the examination.
    void examine(ObjectId object);

    void on_appraisal(const protocol::Appraisal& appraisal);

    /// Of the object being examined, once the server has answered.
    [[nodiscard]] const std::optional<protocol::Appraisal>& appraisal() const { return appraisal_; }

private:
    Outbox& outbox_;
    ObjectId examined_;
    std::optional<protocol::Appraisal> appraisal_;
};

/// The selection, unless its description is already showing. Otherwise no object.
ObjectId selection_to_examine(const Appraiser& appraiser, const Selector& selector);

} // namespace acdream::game
