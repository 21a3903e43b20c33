-- A command whose first word picks a function, as in "/rebuff add Bark Skin".
-- Use it as: local click = require("subcommands")(name, help, actions, after_each)
-- click(word, argument) then gives the action of a panel's row that does the same.
return function(name, help, actions, after_each)
  local function act(word, rest)
    if not actions[word] then
      return false, "type " .. help
    end
    local worked, reason = actions[word](rest)
    if after_each then
      after_each()
    end
    return worked, reason
  end

  acdream.command(name, help, function(text)
    local word, rest = text:match("^(%S*)%s*(.*)$")
    return act(word:lower(), rest)
  end)

  return function(word, argument)
    return function(entered)
      return act(word, argument or type(entered) == "string" and entered or "")
    end
  end
end
