// The book or sign that is open.
#pragma once

#include "game/features.hpp"
#include "protocol/book.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

bool fits_on_page(std::string_view text, const protocol::BookContents& book);

class BookReader {
public:
    BookReader(const Objects& objects, const Inventory& inventory, Outbox& outbox)
        : objects_{objects}, inventory_{inventory}, outbox_{outbox} {}

    void on_contents(const protocol::BookContents& contents);
    void on_page(const protocol::PageContents& contents);
    void on_changed(const protocol::PageChanged& change);
    void close_if_left_behind(const Ticked& tick);
    void close() { open_.reset(); }

    [[nodiscard]] const std::optional<protocol::BookContents>& open() const { return open_; }

    /// Whether a book is open, with the text of every page.
    [[nodiscard]] bool is_complete() const;

    /// Empty if the player may change that page, counted from 0. The one after the last is new.
    [[nodiscard]] std::string reason_not_to_write(std::size_t page) const;

private:
    const Objects& objects_;
    const Inventory& inventory_;
    Outbox& outbox_;
    std::optional<protocol::BookContents> open_;
};

} // namespace acdream::game
