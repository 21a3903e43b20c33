// Browsing for the folder that holds the DAT files.
#pragma once

#include "acdream/profile/places.hpp"
#include "acdream/ui/input.hpp"

namespace acdream::ui {

class FolderPage {
public:
    explicit FolderPage(const std::filesystem::path& start) { go_to(start); }

    /// Returns false once the player has left it, with `chosen` changed unless that was to cancel.
    bool show(const Input& input, std::string& chosen);

private:
    void go_to(const std::filesystem::path& folder);

    profile::FolderListing listing_;
    std::string typed_;
};

} // namespace acdream::ui
