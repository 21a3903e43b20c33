-- Finds an item among all your characters. Each notes what it carries while it is played.
local most_shown = 40

local function note_items()
  local counts = {}
  for _, item in ipairs(acdream.items()) do
    counts[item.name] = (counts[item.name] or 0) + item.count
  end
  if next(counts) then -- Just after a login, the server has not yet described them.
    acdream.save({ character = acdream.character().name, world = acdream.world(), items = counts })
  end
end

local function search(text)
  note_items()
  local lines = {}
  for _, saved in ipairs(acdream.load_all()) do
    for name, count in pairs(saved.items or {}) do
      if tostring(name):lower():find(text:lower(), 1, true) then
        table.insert(lines, ("%s (%s): %s on %s"):format(name, count, saved.character, saved.world))
      end
    end
  end
  table.sort(lines)
  if #lines > most_shown then
    lines = { ("%d match. The first are:"):format(#lines), table.unpack(lines, 1, most_shown) }
  end
  return #lines > 0 and lines or { ('No character of yours has "%s".'):format(text) }
end

local function show(text)
  local rows = { { field = "Part of an item's name", action = show } }
  for _, line in ipairs(text and search(text) or { "Searches each character that you have played here." }) do
    table.insert(rows, { text = line })
  end
  acdream.panel(rows)
end

acdream.command("find", "/find TEXT lists which of your characters have such an item.", function(text)
  if text == "" then
    return false, "give a part of an item's name, as in /find scarab"
  end
  for _, line in ipairs(search(text)) do
    print(line)
  end
end)
acdream.on("leave", note_items)

show()
while true do
  acdream.wait(30)
  note_items()
end
