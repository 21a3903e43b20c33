#include "game/book/book_reader.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

protocol::GameData letter() {
    return {.name = "Letter", .flags = protocol::description_flag::book, .usable = 0x8};
}

TEST_CASE("reading asks for a missing page, and prints all but the account", "[game][book]") {
    PackTable table;
    table.carry(letter());
    cmd::Task task = table.run("read Letter");
    CHECK(table.sent<protocol::Use>().size() == 1);

    const std::string page_start = "02000050 0200 416C 0200 7077 0200FFFF ";
    table.receive_event("B4000000 01000080 02000000 02000000 E8030000 02000000 " + page_start +
                        "01000000 00000000 0200 4869 " + page_start +
                        "00000000 00000000 0000 0000 00000000 0000 0000");
    CHECK(table.sent<protocol::RequestPage>().at(0).number == 1);
    CHECK(task.poll(1) == cmd::Task::State::pending);

    table.receive_event("B8000000 01000080 01000000 " + page_start +
                        "01000000 00000000 0600 4F680A0A6E6F");
    CHECK(task.poll(2) == cmd::Task::State::done);
    CHECK(table.printed() == "Page 1 of 2|Hi|Page 2 of 2|Oh|no|");
    CHECK(table.failure_of("write 1 Mine") == "only its author can change that page");
    CHECK(table.failure_of("write 3 More") == "the book has no room for another page");
    CHECK(table.failure_of("remove-page 3") == "the book has no page 3");
}

TEST_CASE("writing counts as done only once the book shows it", "[game][book]") {
    PackTable table;
    protocol::BookContents book{.book = table.carry(letter()), .max_pages = 2, .max_page_size = 5};
    table.game.handle(book);
    CHECK(table.failure_of("write 1 Too long") == "a page of this book holds 5 characters");

    cmd::Task task = table.run("write 1 Hello");
    CHECK(table.sent<protocol::AddPage>().size() == 1);
    const bool is_kept = GENERATE(true, false);
    book.pages.push_back({.author = player_id, .text = is_kept ? "Hello" : ""});
    table.game.handle(book);
    CHECK(task.poll(1) == (is_kept ? cmd::Task::State::done : cmd::Task::State::failed));
}

TEST_CASE("a sign cannot be written on, and closes when it is gone", "[game][book]") {
    PackTable table;
    const ObjectId sign = table.place(letter());
    table.game.handle(protocol::BookContents{.book = sign, .max_pages = 1});
    CHECK(table.failure_of("write 1 Hi") == "only a book that you carry can be changed");
    table.receive(protocol::DeleteObject{sign, life});
    CHECK_FALSE(table.game.feature<game::BookReader>().open());
}

} // namespace
} // namespace acdream::test
