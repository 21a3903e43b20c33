-- Notes the way that another player goes. Use it as: local trail = require("trail")
local named = require("named")
local walking = require("walking")

local trail = {
  points = {}, -- Oldest first. A point with a kind is where the player vanished.
  spacing = 0.5, -- metres between the points
  longest_stride = 3, -- metres between two looks; after more, the server has the word
}

local good_guess = 1.5 -- metres from where the server says that the player is
local rests_after = 2 -- seconds
local longest_trail = 3000 -- points
local guesses_per_second = 10 -- A server speaks of a moving player once a second.

-- ACEmulator shows a player who is back 25 to 30 s after a parting, and within 5 s stops speaking of it.
local risky_absence = { from = 20, to = 35 } -- seconds, with room for a slow link
local doubted_after = 9 -- seconds since such a return
local telling_silence = 3 -- seconds

local seen -- The player, as last seen.
local newest -- The latest point. None while the player is out of sight.
local moved_at = 0 -- When that point was noted.
local heard_at = 0 -- When the server last spoke of the player.
local vanished_at, arrived_at -- The player's last teleport, and ours.
local doubt_at -- When to ask whether the server still speaks of the player.

function trail.clear()
  trail.points, newest, vanished_at, doubt_at = {}, nil, nil, nil
end

-- Whether the player that we see may be one that the server has stopped speaking of. It says so once.
function trail.may_be_stale()
  if not doubt_at or acdream.now() < doubt_at then
    return false
  end
  doubt_at = nil
  return newest ~= nil and acdream.now() - heard_at > telling_silence
end

-- Forgets the oldest points.
function trail.drop(count)
  trail.points = table.move(trail.points, count + 1, #trail.points, 1, {})
end

function trail.put_first(point)
  table.insert(trail.points, 1, point)
end

-- Where the part of the trail ends that the server has borne out.
function trail.last_known()
  local index = #trail.points
  while index > 0 and trail.points[index].is_guess do
    index = index - 1
  end
  return index
end

local function cut_after(index)
  for later = #trail.points, index + 1, -1 do
    trail.points[later] = nil
  end
end

local function note_point(place, is_guess)
  newest = { x = place.x, y = place.y, z = place.z, is_guess = is_guess }
  moved_at = acdream.now()
  if #trail.points >= longest_trail then
    trail.points = {}
  end
  table.insert(trail.points, newest)
end

local function note_vanishing(is_teleport)
  if newest then
    cut_after(trail.last_known() + guesses_per_second) -- After that, its link may have been dead.
    local place = trail.points[#trail.points] or newest
    local kind = acdream.now() - moved_at < rests_after and "running" or "standing"
    if seen.is_dead or (kind == "standing" and not is_teleport) then
      kind = "without a portal" -- By death, or by logging off.
    end
    table.insert(trail.points, { x = place.x, y = place.y, z = place.z, kind = kind, is_teleport = is_teleport })
    newest, vanished_at = nil, acdream.now()
  end
end

-- While a packet is lost, a player seems to run straight on. The server's word undoes that.
local function note_move(move)
  if not (newest and move.id == seen.id) then
    return
  end
  heard_at = acdream.now()
  if move.is_teleport then
    note_vanishing(true)
  elseif walking.is_near(move, newest, good_guess) then
    for index = trail.last_known() + 1, #trail.points do
      trail.points[index].is_guess = nil
    end
  else
    cut_after(trail.last_known())
    note_point(move)
  end
end

local function is_risky_return(parted_at)
  local absence = parted_at and acdream.now() - parted_at
  return absence and absence > risky_absence.from and absence < risky_absence.to
end

local function note_reappearing()
  if is_risky_return(vanished_at) or is_risky_return(arrived_at) then
    doubt_at = acdream.now() + doubted_after
  end
  local vanishing = trail.points[#trail.points]
  if vanishing and walking.is_near(vanishing, seen, good_guess) then
    if vanishing.is_teleport then
      return -- Its picture has not caught up.
    end
    table.remove(trail.points) -- It has gone nowhere.
  end
  note_point(seen)
end

local function note_stride()
  local stride = walking.distance(seen, newest)
  if stride > trail.spacing and stride < trail.longest_stride then
    note_point(seen, true)
  end
end

-- Adds to the trail for as long as it runs, so spawn it from a job.
function trail.note(name)
  while true do
    local found = newest and acdream.object(seen.id) or named.player(name)
    if found and found.x then
      seen = found
      if newest then
        note_stride()
      else
        note_reappearing()
      end
    else
      acdream.wait(0) -- Word of a teleport may be about to be heard.
      note_vanishing()
    end
    acdream.wait(newest and 1 / guesses_per_second or 0.5)
  end
end

acdream.on("move", note_move)
acdream.on("arrive", function() arrived_at = acdream.now() end)

return trail
