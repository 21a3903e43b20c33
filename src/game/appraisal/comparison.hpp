// How a thing that can be worn or wielded compares with what it would replace.
#pragma once

#include "game/appraisal/details.hpp"
#include "game/character/character.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

/// One figure, such as the armour level.
struct Difference {
    std::string text; ///< "Armour level: 120 (+20)".
    int gain = 0;     ///< 1 if it is better, and -1 if it is worse.
};

struct Comparison {
    std::vector<std::string> unmet; ///< Requirements.
    const Object* replaced = nullptr;
    std::vector<Difference> figures;
};

/// Keeps the appraisals of equipment, without opening their descriptions.
class Comparer {
public:
    Comparer(const Objects& objects, const Inventory& inventory, const Character& character,
             Outbox& outbox)
        : objects_{objects}, inventory_{inventory}, character_{character}, outbox_{outbox} {}

    /// Asks the server about the item and what it would replace.
    void ask_about(ObjectId item);

    void on_appraisal(const protocol::Appraisal& appraisal);

    /// None until the server has answered.
    [[nodiscard]] std::optional<Comparison> compare(const Object& item) const;

    /// The first worn thing that the item would take the place of. Null if none.
    [[nodiscard]] const Object* replaced_by(const Object& item) const;

private:
    [[nodiscard]] const protocol::Appraisal* appraisal_of(const Object* item) const;

    const Objects& objects_;
    const Inventory& inventory_;
    const Character& character_;
    Outbox& outbox_;
    std::map<ObjectId, std::optional<protocol::Appraisal>> asked_;
};

} // namespace acdream::game
