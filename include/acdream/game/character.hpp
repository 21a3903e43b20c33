// The player's own figures, kept up to date from what the server says.
#pragma once

#include "acdream/protocol/messages.hpp"
#include "acdream/rules/sheet.hpp"

namespace acdream::game {

/// Returns whether the message changed the sheet.
bool update_sheet(rules::Sheet& sheet, const protocol::ServerMessage& message);

/// What an appraisal says, as lines for a player to read.
std::vector<std::string> describe_appraisal(const rules::Tables& tables,
                                            const protocol::Appraisal& appraisal);

} // namespace acdream::game
