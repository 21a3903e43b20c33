-- Experience an hour.
local began, earned = acdream.now(), 0

local function grouped(number)
  local digits = ("%.0f"):format(number):reverse():gsub("%d%d%d", "%0,"):reverse()
  return (digits:gsub("^,", ""))
end

local function report()
  local hours = math.max(acdream.now() - began, 1) / 3600
  local lines = {
    ("%s experience in %.0f min."):format(grouped(earned), hours * 60),
    ("%s an hour."):format(grouped(earned / hours)),
  }
  local missing = acdream.character().to_next_level
  if missing and earned > 0 then
    table.insert(lines, ("The next level in %.0f min."):format(missing / earned * hours * 60))
  end
  return lines
end

local function reset()
  began, earned = acdream.now(), 0
end

acdream.on("experience", function(amount)
  earned = earned + amount
end)

acdream.command("xp", "Prints your experience an hour. /xp reset starts the count again.", function(text)
  if text == "reset" then
    reset()
  end
  print(table.concat(report(), " "))
end)

while true do
  local rows = {}
  for _, line in ipairs(report()) do
    table.insert(rows, { text = line })
  end
  table.insert(rows, { button = "Start again", action = reset })
  acdream.panel(rows)
  acdream.wait(1)
end
