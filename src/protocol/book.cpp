#include "protocol/book.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<BookPage> auto& page) {
    io("author", page.author);
    io("author_name", page.author_name);
    std::string unkept_account;
    io("account", unkept_account);
    io.constant(0xFFFF0002U); // The layout's version.
    Flagged has_text{io, count32};
    io("is_open_to_all", page.is_open_to_all);
    has_text.optional(0x1, "text", page.text);
}

void fields(auto& io, RecordOf<BookContents> auto& contents) {
    io("book", contents.book);
    io("max_pages", contents.max_pages);
    io.constant(contents.max_pages);
    io("max_page_size", contents.max_page_size);
    io("pages", contents.pages);
    io("inscription", contents.inscription);
    io("scribe", contents.scribe);
    io("scribe_name", contents.scribe_name);
}

void fields(auto& io, RecordOf<PageContents> auto& contents) {
    io("book", contents.book);
    io("number", contents.number);
    io("page", contents.page);
}

void fields(auto& io, RecordOf<PageChanged> auto& change) {
    io("book", change.book);
    io("number", change.number);
    io("succeeded", change.succeeded);
}

void fields(auto& io, RecordOf<RequestBook> auto& request) {
    io("book", request.book);
}

void fields(auto& io, RecordOf<RequestPage> auto& request) {
    io("book", request.book);
    io("number", request.number);
}

void fields(auto& io, RecordOf<WritePage> auto& request) {
    io("book", request.book);
    io("number", request.number);
    io("text", request.text);
}

void fields(auto& io, RecordOf<AddPage> auto& request) {
    io("book", request.book);
}

void fields(auto& io, RecordOf<DeletePage> auto& request) {
    io("book", request.book);
    io("number", request.number);
}

void fields(auto& io, RecordOf<Inscribe> auto& request) {
    io("item", request.item);
    io("text", request.text);
}

int form_of(const PageChanged& change) {
    return static_cast<int>(change.kind);
}

void add_book_messages(MessageTable& table) {
    using Kind = PageChanged::Kind;
    table.add(game_event(0x00B4, "BookDataResponse"), "BookContents", BookContents{});
    table.add(game_event(0x00B8, "BookPageDataResponse"), "PageContents", PageContents{});
    table.add(game_event(0x00B5, "BookModifyPageResponse"), "PageChanged",
              PageChanged{Kind::written});
    table.add(game_event(0x00B6, "BookAddPageResponse"), "PageChanged", PageChanged{Kind::added});
    table.add(game_event(0x00B7, "BookDeletePageResponse"), "PageChanged",
              PageChanged{Kind::deleted});
    table.add(game_action(0x00AA, "BookData"), "RequestBook", RequestBook{});
    table.add(game_action(0x00AE, "BookPageData"), "RequestPage", RequestPage{});
    table.add(game_action(0x00AB, "BookModifyPage"), "WritePage", WritePage{});
    table.add(game_action(0x00AC, "BookAddPage"), "AddPage", AddPage{});
    table.add(game_action(0x00AD, "BookDeletePage"), "DeletePage", DeletePage{});
    table.add(game_action(0x00BF, "SetInscription"), "Inscribe", Inscribe{});
}

} // namespace acdream::protocol
