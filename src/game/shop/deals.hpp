// Taking one purchase or sale to its end.
#pragma once

#include "game/shop/shop.hpp"

namespace acdream::game {

class Deals {
public:
    Deals(Shop& shop, Inventory& inventory, const Uses& uses, Outbox& outbox)
        : shop_{shop}, inventory_{inventory}, uses_{uses}, outbox_{outbox} {}

    /// Fails at once if the deal cannot be made. A later failure is also a line in chat.
    cmd::Task begin(Trade trade, Lots lots);

    void advance(const Ticked& tick);
    void on_move_finished(const MoveFinished& move);
    void on_answer(const UseFinished& answer);

    [[nodiscard]] bool is_busy() const { return deal_.has_value(); }

private:
    /// ACE sells a stack whole, so a part of one is first split off.
    struct Split {
        std::size_t lot = 0;
        std::uint32_t class_id = 0;
        std::vector<ObjectId> held_before;
    };

    struct Deal {
        Trade trade = Trade::buy;
        Lots lots;
        ObjectId vendor;
        std::optional<Split> split;
        std::vector<std::string> receipt; ///< A line for each lot, once the deal has been sent.
        std::int64_t price = 0;
        std::int64_t purse_before = 0;
        int ticks_waited = 0;
    };

    bool begin_next_split();
    void adopt_split_stack();
    void send();
    void end_purchase();
    void end_sale();
    void give_up();
    void end(bool succeeded, std::string_view line);

    Shop& shop_;
    Inventory& inventory_;
    const Uses& uses_;
    Outbox& outbox_;
    std::optional<Deal> deal_;
};

} // namespace acdream::game
