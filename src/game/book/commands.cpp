#include "command/shell.hpp"
#include "game/appraisal/appraiser.hpp"
#include "game/book/book_reader.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/use/uses.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// It may take a walk to reach a sign, which ACE gives up after 15 s.
constexpr double book_timeout_s = 20;

void print_lines(Outbox& outbox, std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        if (!trim(line).empty()) {
            outbox.tell(std::string{trim(line)});
        }
    }
}

cmd::Task print_book(const protocol::BookContents& book, Outbox& outbox) {
    const auto is_blank = [](const auto& page) {
        return trim(page.text.value_or("")).empty();
    };
    if (std::ranges::all_of(book.pages, is_blank)) {
        outbox.tell("Nothing is written in it.");
        return cmd::Task::done();
    }
    for (std::size_t page = 0; page < book.pages.size(); ++page) {
        if (book.pages.size() > 1) {
            outbox.tell(fmt::format("Page {} of {}", page + 1, book.pages.size()));
        }
        print_lines(outbox, book.pages[page].text.value_or(""));
    }
    return cmd::Task::done();
}

cmd::Task read_object(BookReader& reader, const Objects& objects, Uses& uses, cmd::Shell& shell,
                      Outbox& outbox, ObjectId id) {
    const Object* object = objects.find(id);
    if (object == nullptr || !object->has_flag(protocol::description_flag::book) ||
        !object->is_usable()) {
        return shell.start({"examine", {id}}); // A plain sign has its words in its description.
    }
    reader.close();
    uses.use(id);
    const auto is_open = [&reader, id](cmd::Elapsed /*elapsed*/) {
        return reader.is_complete() && reader.open()->book == id;
    };
    return cmd::Task::until(is_open, {"the server did not send its text", book_timeout_s})
        .then([&reader, &outbox] { return print_book(*reader.open(), outbox); });
}

/// Returns the open book, or fails with the reason why that page cannot be changed.
const protocol::BookContents& book_to_change(const BookReader& reader, std::uint32_t page) {
    if (const std::string reason = reader.reason_not_to_write(page); !reason.empty()) {
        cmd::fail(reason);
    }
    return *reader.open();
}

/// ACE's own answer to a change cannot be trusted, so the book is asked for again.
cmd::Task until_changed(Outbox& outbox, ObjectId book,
                        std::function<bool(const protocol::BookContents&)> has_change) {
    outbox.send(protocol::RequestBook{book});
    auto has_come = [answers = outbox.watch<protocol::BookContents>(),
                     is_changed = std::move(has_change)](cmd::Elapsed /*elapsed*/) {
        const std::optional<protocol::BookContents> contents = answers.take();
        if (contents && !is_changed(*contents)) {
            cmd::fail("the server left the book as it was");
        }
        return contents.has_value();
    };
    return cmd::Task::until(std::move(has_come), {"the server did not change the book"});
}

cmd::Task write_page(const BookReader& reader, Outbox& outbox, std::uint32_t number,
                     std::string_view text) {
    const std::uint32_t page = number - 1;
    const protocol::BookContents& book = book_to_change(reader, page);
    if (!fits_on_page(text, book)) {
        cmd::fail(fmt::format("a page of this book holds {} characters", book.max_page_size));
    }
    const bool is_new = page == book.pages.size();
    const std::string before = is_new ? "" : book.pages[page].text.value_or("");
    if (is_new) {
        outbox.send(protocol::AddPage{book.book});
    }
    outbox.send(protocol::WritePage{book.book, page, std::string{text}});
    // Some letters do not survive the server, so any change counts.
    const auto is_written = [page, before,
                             is_same = text == before](const protocol::BookContents& after) {
        return page < after.pages.size() && (is_same || after.pages[page].text != before);
    };
    return until_changed(outbox, book.book, is_written);
}

cmd::Task remove_page(const BookReader& reader, Outbox& outbox, std::uint32_t number) {
    if (reader.open() && number > reader.open()->pages.size()) {
        cmd::fail(fmt::format("the book has no page {}", number));
    }
    const protocol::BookContents& book = book_to_change(reader, number - 1);
    outbox.send(protocol::DeletePage{book.book, number - 1});
    return until_changed(outbox, book.book,
                         [count = book.pages.size()](const protocol::BookContents& after) {
                             return after.pages.size() < count;
                         });
}

/// ACE does not answer, so an appraisal shows what came of it.
cmd::Task inscribe_item(const Objects& objects, Appraiser& appraiser, Outbox& outbox, ObjectId id,
                        std::optional<std::string_view> text) {
    const Object* item = objects.find(id);
    if (item == nullptr || !item->has_flag(protocol::description_flag::inscribable)) {
        cmd::fail(fmt::format("{} cannot be inscribed", name_of(objects, id)));
    }
    outbox.send(protocol::Inscribe{id, std::string{text.value_or("")}});
    appraiser.examine(id);
    const auto is_inscribed = [&objects, &appraiser](cmd::Elapsed /*elapsed*/) {
        if (!appraiser.appraisal()) {
            return false;
        }
        const std::string scribe = scribe_of(*appraiser.appraisal());
        const Object* player = objects.player();
        // Staff have a "+" before their names in some places and not in others.
        if (!scribe.empty() && player != nullptr && !player->name().ends_with(scribe)) {
            cmd::fail(fmt::format("only {} can change that inscription", scribe));
        }
        return true;
    };
    return cmd::Task::until(is_inscribed, {"the server did not show the inscription"});
}

} // namespace

void add_book_feature(Features& features) {
    features.keep<BookReader, Objects, Inventory, Outbox>();
    features.handlers.on(&BookReader::on_contents);
    features.handlers.on(&BookReader::on_page);
    features.handlers.on(&BookReader::on_changed);
    features.handlers.on(&BookReader::close_if_left_behind);

    cmd::Table& table = features.commands;
    table.begin_topic("Books");
    table.add({.name = "read",
               .help = "Opens a book or a sign, and prints its text.",
               .arguments = {object_argument("NAME", possessions_then_things_in_reach)}},
              read_object);
    table.add({.name = "write",
               .help = "Replaces a page of the open book. The page after the last is a new one.",
               .arguments = {cmd::whole_number("PAGE", 1), cmd::line("TEXT")}},
              write_page);
    table.add({.name = "remove-page",
               .help = "Takes a page out of the open book.",
               .arguments = {cmd::whole_number("PAGE", 1)}},
              remove_page);
    table.add({.name = "close-book", .help = "Closes the open book or sign."},
              [](BookReader& reader) { reader.close(); });
    table.add(
        {.name = "inscribe",
         .help = "Writes on a possession. With no text, it removes your inscription.",
         .arguments = {object_argument("ITEM", possessions), cmd::optional(cmd::line("TEXT"))}},
        inscribe_item);
}

} // namespace acdream::game
