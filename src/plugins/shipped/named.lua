-- Finds things by the names that a player types. Use it as: local named = require("named")
local named = {}

-- A server puts a plus before the names of its staff.
local function plain(name)
  return (name:lower():gsub("^%+", ""))
end

-- The player in sight who has that name, if any is within so many metres.
function named.player(name, metres)
  for _, player in ipairs(acdream.objects("player", metres)) do
    if plain(player.name) == plain(name) then
      return player
    end
  end
end

-- A spell that you know. "Strength Self" is any of its levels.
function named.spell(name)
  local wanted = name:lower()
  for _, spell in ipairs(acdream.spells()) do
    local known = spell.name:lower()
    if known == wanted or known:gsub(" [iv]+$", "") == wanted then
      return spell
    end
  end
end

return named
