// The player's own figures, and descriptions of other things.
#pragma once

#include "acdream/protocol/messages.hpp"
#include "acdream/rules/sheet.hpp"

namespace acdream::game {

/// For a sheet that is kept outside a Game. Returns whether the message was about the sheet.
bool update_sheet(rules::Sheet& sheet, const protocol::ServerMessage& message);

/// What an appraisal says, as lines for a player to read.
std::vector<std::string> describe_appraisal(const rules::Tables& tables,
                                            const protocol::Appraisal& appraisal);

} // namespace acdream::game
