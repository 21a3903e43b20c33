// The open book or sign, a page at a time.
#include "game/book/book_reader.hpp"
#include "ui/panel.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

/// For the row of buttons.
constexpr float book_footer = 1.9F;

class BookView {
public:
    void operator()(const View& view) {
        const auto& reader = view.game.feature<game::BookReader>();
        const protocol::BookContents& book = *reader.open();
        if (book.book != shown_) {
            *this = {};
            shown_ = book.book;
        }
        const std::string place = book.pages.size() > 1 && page_ < book.pages.size()
                                      ? fmt::format(", page {} of {}", page_ + 1, book.pages.size())
                                      : "";
        centred_label(title_of(*view.find(book.book)) + place, colour::ink, Face::bold);
        if (draft_) {
            show_draft(view, book);
            return;
        }
        // The page after the last is there to be written, for a player who may.
        const bool can_add = reader.reason_not_to_write(book.pages.size()).empty();
        const std::size_t count = std::max<std::size_t>(book.pages.size() + (can_add ? 1 : 0), 1);
        page_ = std::min(page_, count - 1);
        const bool can_write = reader.reason_not_to_write(page_).empty();
        show_page(book, count > 1 || can_write ? book_footer : 0);
        show_buttons(book, count, can_write);
    }

private:
    [[nodiscard]] std::string text_of_page(const protocol::BookContents& book) const {
        return page_ < book.pages.size() ? book.pages[page_].text.value_or("") : "";
    }

    void show_page(const protocol::BookContents& book, float footer) const {
        const IdScope scrolled_apart{book.book.value + page_};
        const ScrollArea area{"page", footer};
        const std::string text = text_of_page(book);
        if (trim(text).empty()) {
            centred_label("This page is blank.", colour::dim);
        } else {
            label(trim(text));
        }
    }

    void show_buttons(const protocol::BookContents& book, std::size_t count, bool can_write) {
        const float width = equal_width(3);
        if (count > 1) {
            page_ -= button("Back", {width, enabled_if(page_ > 0)}) ? 1 : 0;
            same_line();
            const ButtonStyle style{
                .width = width, .look = enabled_if(page_ + 1 < count), .name = "Next page"};
            page_ += button("Next", style) ? 1 : 0;
            same_line();
        }
        if (can_write && button("Write", {width})) {
            draft_ = text_of_page(book);
        }
    }

    void show_draft(const View& view, const protocol::BookContents& book) {
        text_area("Page text", *draft_, book_footer);
        const float width = equal_width(2);
        const bool fits = game::fits_on_page(*draft_, book);
        const bool is_saved =
            button(fits ? "Save" : "Too long", {width, enabled_if(fits, Look::lit)});
        if (is_saved) {
            view.run("write", page_ + 1, *draft_);
        }
        same_line();
        if (button("Cancel", {width}) || is_saved) {
            draft_.reset();
        }
    }

    ObjectId shown_;
    std::size_t page_ = 0;
    std::optional<std::string> draft_; ///< While the page is being written.
};

bool is_book_open(const View& view) {
    const auto& book = view.game.feature<game::BookReader>().open();
    return book && view.find(book->book) != nullptr;
}

} // namespace

Panel make_book_panel() {
    return {.name = "book",
            .title = "Reading",
            .placement = {.anchor = {0.5F, 0}, .shift = {0, 7.4F}, .size = {25, 17}},
            .min_size = {18, 11},
            .is_open_in_game = is_book_open,
            .close_in_game = [](const View& view) { view.run("close-book"); },
            .show = BookView{}};
}

} // namespace acdream::ui
