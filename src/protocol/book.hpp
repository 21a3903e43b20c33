// Messages about books and signs, and about inscriptions. Pages are counted from 0. ACE lets only
// a carried book be changed, or its pages be asked for.
#pragma once

#include "acdream/core/ids.hpp"

#include <optional>
#include <string>
#include <vector>

namespace acdream::protocol {

/// The author's account is sent too, and is dropped so that nothing can show it.
struct BookPage {
    ObjectId author;
    std::string author_name;
    bool is_open_to_all = false;     ///< Or else only its author may change it.
    std::optional<std::string> text; ///< Without it, the page must be asked for.
};

/// Server: a book has been used or asked for.
/// ACE: GameEventBookDataResponse.
struct BookContents {
    ObjectId book;
    std::uint32_t max_pages = 0;
    std::uint32_t max_page_size = 0; ///< In characters.
    std::vector<BookPage> pages;
    std::string inscription;
    ObjectId scribe;
    std::string scribe_name;
};

/// Server: the answer to RequestPage.
/// ACE: GameEventBookPageDataResponse.
struct PageContents {
    ObjectId book;
    std::uint32_t number = 0;
    BookPage page;
};

/// Server: ACE says that a page was written even when it was not.
/// ACE: GameEventBookModifyPageResponse, GameEventBookAddPageResponse,
/// GameEventBookDeletePageResponse.
struct PageChanged {
    enum class Kind { written, added, deleted };

    Kind kind = Kind::written;
    ObjectId book;
    std::uint32_t number = 0;
    bool succeeded = false;
};

/// Client: answered by BookContents.
/// ACE: GameActionBookData.
struct RequestBook {
    ObjectId book;
};

/// Client.
/// ACE: GameActionBookPageData.
struct RequestPage {
    ObjectId book;
    std::uint32_t number = 0;
};

/// Client.
/// ACE: GameActionBookModifyPage.
struct WritePage {
    ObjectId book;
    std::uint32_t number = 0;
    std::string text;
};

/// Client: adds a blank page at the end.
/// ACE: GameActionBookAddPage.
struct AddPage {
    ObjectId book;
};

/// Client.
/// ACE: GameActionBookDeletePage.
struct DeletePage {
    ObjectId book;
    std::uint32_t number = 0;
};

/// Client: it has no answer. An empty text removes the inscription.
/// ACE: GameActionSetInscription.
struct Inscribe {
    ObjectId item;
    std::string text;
};

} // namespace acdream::protocol
