#include "game/book/book_reader.hpp"

#include "game/objects/nearby.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// Retail's longest books have 100.
constexpr std::size_t max_book_pages = 256;

/// Signs can be used from 5 m away.
constexpr float reading_distance_m = 10;

} // namespace

bool fits_on_page(std::string_view text, const protocol::BookContents& book) {
    std::size_t characters = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        characters += continues_a_character(text, index) ? 0 : 1;
    }
    return characters <= book.max_page_size;
}

void BookReader::on_contents(const protocol::BookContents& contents) {
    open_ = contents;
    open_->pages.resize(std::min(contents.pages.size(), max_book_pages));
    for (std::uint32_t number = 0; number < open_->pages.size(); ++number) {
        if (!open_->pages[number].text) {
            outbox_.send(protocol::RequestPage{contents.book, number});
        }
    }
}

void BookReader::on_page(const protocol::PageContents& contents) {
    if (open_ && contents.book == open_->book && contents.number < open_->pages.size()) {
        open_->pages[contents.number] = contents.page;
    }
}

void BookReader::on_changed(const protocol::PageChanged& change) {
    if (!change.succeeded) {
        outbox_.tell("The page could not be changed.");
    }
}

void BookReader::close_if_left_behind(const Ticked& /*tick*/) {
    if (!open_) {
        return;
    }
    const Object* book = objects_.find(open_->book);
    if (book == nullptr || (book->figure && distance_to(objects_, *book) > reading_distance_m)) {
        close();
    }
}

bool BookReader::is_complete() const {
    return open_ && std::ranges::all_of(open_->pages, [](const protocol::BookPage& page) {
               return page.text.has_value();
           });
}

std::string BookReader::reason_not_to_write(std::size_t page) const {
    const Object* book = open_ ? objects_.find(open_->book) : nullptr;
    if (book == nullptr) {
        return "no book is open; read one first";
    }
    if (!inventory_.owns(*book)) {
        return "only a book that you carry can be changed";
    }
    const std::vector<protocol::BookPage>& pages = open_->pages;
    if (page > pages.size()) {
        return fmt::format("the book has no page {}", page + 1);
    }
    if (page == pages.size()) {
        return pages.size() < open_->max_pages ? "" : "the book has no room for another page";
    }
    const bool is_own = pages[page].is_open_to_all || pages[page].author == objects_.player_id();
    return is_own ? "" : "only its author can change that page";
}

} // namespace acdream::game
