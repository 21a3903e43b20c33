// Examining an object: asking the server what the player makes of it.
#pragma once

#include "game/appraisal/details.hpp"
#include "game/character/character.hpp"
#include "game/selection/selector.hpp"

namespace acdream::game {

class Appraiser {
public:
    Appraiser(const world::Loader& loader, const Objects& objects, const Character& character,
              Outbox& outbox)
        : loader_{loader}, objects_{objects}, character_{character}, outbox_{outbox} {}

    /// No object ends the examination.
    void examine(ObjectId object);

    void on_appraisal(const protocol::Appraisal& appraisal);

    /// A use may have changed what is being examined, such as a lock or a kit.
    void on_use_done(const protocol::UseDone& done);

    /// ACE does not say which skill or level an item lacks for wielding, so this asks.
    void on_move_refused(const protocol::MoveRefused& refusal);

    /// Of the object being examined, once the server has answered.
    [[nodiscard]] const std::optional<protocol::Appraisal>& appraisal() const { return appraisal_; }

    /// The appraisal in words, with what the examined object adds. Empty until there is one.
    [[nodiscard]] std::vector<Detail> details(const Object* examined = nullptr) const;

private:
    const world::Loader& loader_;
    const Objects& objects_;
    const Character& character_;
    Outbox& outbox_;
    ObjectId examined_;
    ObjectId refused_; ///< Its unmet requirements are printed when they come.
    std::optional<protocol::Appraisal> appraisal_;
    std::optional<SpellNames> spell_names_; ///< Read when they are first needed.
};

/// The selection, unless its description is already showing. Otherwise no object.
ObjectId selection_to_examine(const Appraiser& appraiser, const Selector& selector);

} // namespace acdream::game
