// One cast at a time: taking up a wand and the stance, asking the server, and following its answer.
#pragma once

#include "game/combat/attacks.hpp"
#include "game/magic/spellbook.hpp"
#include "game/use/uses.hpp"

namespace acdream::game {

struct Cast {
    SpellId spell;
    ObjectId target; ///< None for a spell that has none.
};

/// An event. The player has been told of any failure.
struct CastFinished {
    enum class Outcome { cast, fizzled, failed };

    Outcome outcome = Outcome::cast;
    SpellId spell;
    std::string reason; ///< Of a failure.
};

class Caster {
public:
    Caster(const Spellbook& book, const Objects& objects, Inventory& inventory, Selector& selector,
           Attacks& attacks, const Combat& combat, Movement& movement, Uses& uses, Outbox& outbox)
        : book_{book}, objects_{objects}, inventory_{inventory}, selector_{selector},
          attacks_{attacks}, combat_{combat}, movement_{movement}, uses_{uses}, outbox_{outbox} {}

    /// With no target given it takes the selection, or else the player for a helpful spell and the
    /// nearest foe for a harmful one. Fails the command if the spell cannot be tried.
    [[nodiscard]] Cast aim(SpellId id, std::optional<ObjectId> target);

    /// During a cast it waits its turn, in place of any other that was waiting.
    void begin(const Cast& cast) { waiting_ = cast; }

    /// None while the player is not casting.
    [[nodiscard]] SpellId current_spell() const {
        return step_ != Step::idle ? cast_.spell : SpellId{};
    }

    void advance(const Ticked& tick);
    void on_motion(const PlayerMotionOrdered& order);
    void on_notice(const protocol::Notice& notice);
    void on_done(const protocol::UseDone& done);

private:
    enum class Step { idle, wielding, taking_stance, casting, ending };

    [[nodiscard]] const Object* spare_wand() const;
    [[nodiscard]] ObjectId usual_target(const dat::Spell& spell);
    void enter(Step step);
    void prepare();
    void send();
    void finish_by_answer();
    void give_up(const std::string& reason);
    void finish(CastFinished::Outcome outcome, std::string reason = {});

    const Spellbook& book_;
    const Objects& objects_;
    Inventory& inventory_;
    Selector& selector_;
    Attacks& attacks_;
    const Combat& combat_;
    Movement& movement_;
    Uses& uses_;
    Outbox& outbox_;
    std::optional<Cast> waiting_;
    Cast cast_;
    Step step_ = Step::idle;
    int ticks_in_step_ = 0;
    bool has_gestured_ = false;
    bool has_fizzled_ = false;
    std::uint32_t error_ = 0;
};

} // namespace acdream::game
