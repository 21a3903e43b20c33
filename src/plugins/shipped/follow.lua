-- Follows a leader by its own trail, and so through doors, up stairs and into portals.
local named = require("named")
local walking = require("walking")
local title = "Following"
local keeps_back = 2.5 -- metres
local good_guess = 1.5 -- metres from where the server says that the leader is
local longest_stride = 3 -- metres between two looks; after more, the server has the word
local straight_run = 30 -- metres that are tried with no trail to keep to
local spacing = 0.5 -- metres between the trail's points
local at_hand = 3 -- metres from which the trail can be joined
local running_reach = 6 -- metres from where a running leader vanished, to the portal
local rests_after = 2 -- seconds
local longest_trail = 3000 -- points
local longest_memory = 200 -- points of our own way
local longest_leg = 60 -- points that are looked at for one run
local guesses_per_second = 10 -- A server speaks of a moving player once a second.

local leader -- A name.
local seen -- The leader, as last seen.
local newest -- The latest point of the trail. None while the leader is out of sight.
local moved_at = 0 -- When that point was noted.
local trail = {} -- What is left to walk. A point with a kind is where the leader vanished.
local behind = {} -- What has been walked since the last teleport.
local is_lost = false -- The trail does not begin here.
local was_blocked = false -- Then a straight run to it would only meet the same wall.

local function is_near(one, other, metres)
  return walking.distance(one, other) < metres and walking.is_on_floor_of(one, other)
end

local function note_point(place, is_guess)
  newest = { x = place.x, y = place.y, z = place.z, is_guess = is_guess }
  moved_at = acdream.now()
  trail = #trail < longest_trail and trail or {}
  table.insert(trail, newest)
end

-- Where the part of the trail ends that the server has borne out.
local function last_known()
  local index = #trail
  while index > 0 and trail[index].is_guess do
    index = index - 1
  end
  return index
end

local function cut_trail_after(index)
  for later = #trail, index + 1, -1 do
    trail[later] = nil
  end
end

local function note_vanishing(is_teleport)
  if newest then
    cut_trail_after(last_known() + guesses_per_second) -- After that, its link may have been dead.
    local place = trail[#trail] or newest
    local kind = acdream.now() - moved_at < rests_after and "running" or "standing"
    if seen.is_dead or (kind == "standing" and not is_teleport) then
      kind = "without a portal" -- By death, or by logging off.
    end
    table.insert(trail, { x = place.x, y = place.y, z = place.z, kind = kind, is_teleport = is_teleport })
    newest = nil
  end
end

-- While a packet is lost, the leader seems to run straight on. The server's word undoes that.
local function note_move(move)
  if not (newest and move.id == seen.id) then
    return
  elseif move.is_teleport then
    note_vanishing(true)
  elseif is_near(move, newest, good_guess) then
    for index = last_known() + 1, #trail do
      trail[index].is_guess = nil
    end
  else
    cut_trail_after(last_known())
    note_point(move)
  end
end

local function note_reappearing()
  local vanishing = trail[#trail]
  if vanishing and is_near(vanishing, seen, good_guess) then
    if vanishing.is_teleport then
      return -- Its picture has not caught up.
    end
    table.remove(trail) -- It has gone nowhere.
  end
  note_point(seen)
end

local function note_trail()
  while true do
    local found = newest and acdream.object(seen.id) or named.player(leader)
    if not (found and found.x) then
      acdream.wait(0) -- Word of a teleport may be about to be heard.
      note_vanishing()
    else
      seen = found
      if not newest then
        note_reappearing()
      elseif walking.distance(seen, newest) > spacing and walking.distance(seen, newest) < longest_stride then
        note_point(seen, true)
      end
    end
    acdream.wait(newest and 1 / guesses_per_second or 0.5)
  end
end

local function drop(count)
  trail = table.move(trail, count + 1, #trail, 1, {})
end

local function note_walked(point)
  table.insert(behind, point)
  if #behind > longest_memory then
    table.remove(behind, 1)
  end
end

-- The part of the trail that is left to walk. Its end is a guess, or too near the leader.
local function way_ahead(me)
  local known = last_known()
  local last = known
  while last > 0 and not trail[last].kind and is_near(trail[last], trail[#trail], keeps_back) do
    last = last - 1
  end
  if last == 0 and known > 0 and me.x and not is_near(me, trail[1], 2 * keeps_back) then
    last = 1 -- It is near the leader, but we are not.
  end
  return table.move(trail, 1, math.min(last, longest_leg), 1, {})
end

-- Goes on from the latest point that is at hand, and returns whether there is one.
local function join_trail(me, metres)
  for index = #trail, 1, -1 do
    if not (trail[index].kind or trail[index].is_guess) and is_near(me, trail[index], metres) then
      drop(index - 1)
      return true
    end
  end
end

-- A leader who died or recalled may be where we have been. Then our own way back leads there.
local function go_back_to_trail()
  for back = #behind, 1, -1 do
    if join_trail(behind[back], at_hand + 1) then
      for index = back, #behind do
        table.insert(trail, 1, behind[index])
      end
      behind = table.move(behind, 1, back, 1, {})
      return true
    end
  end
end

local function run_to_trail(me)
  for index, point in ipairs(trail) do
    if not point.kind and is_near(me, point, straight_run) then
      drop(index - 1)
      return true
    end
  end
end

local function find_trail(me)
  if #behind > 0 and #trail > longest_memory then
    drop(#trail - longest_memory) -- The search must stay quick.
  end
  is_lost = not (join_trail(me, at_hand) or go_back_to_trail() or (not was_blocked and run_to_trail(me)))
  if is_lost then
    acdream.wait(1)
  end
end

local function go_where_leader_vanished(point)
  is_lost = true
  local portal = point.kind ~= "without a portal" and walking.portal_at(point, point.kind == "running" and running_reach)
  if portal then
    local worked, reason = walking.use_portal(portal.id)
    if not worked then
      worked, reason = walking.use_portal(portal.id) -- A server refuses one just after a teleport.
    end
    if worked then
      behind, was_blocked = {}, false
    else
      print(("You could not follow through %s: %s."):format(portal.name, reason))
    end
  elseif #trail == 0 then
    print(leader .. " is gone. You go on once the trail is near.")
  end
end

-- Where the server has left out some of the trail, a straight run may meet a wall or another floor.
local function walk_to(me, point, is_next)
  if is_near(me, point, spacing) then
    return true
  elseif is_next and not is_near(me, point, longest_stride) and walking.distance(me, point) < straight_run then
    return walking.go_round(point, #trail == 0 and keeps_back)
  end
  return walking.go_to(point)
end

local function step()
  acdream.take_turn()
  local me = acdream.character()
  if me.is_dead or me.is_teleporting or not me.x then
    return acdream.wait(0.5)
  elseif is_lost then
    return find_trail(me)
  end
  join_trail(me, 1) -- After a fight or a corpse, some of it may be behind.
  local way = way_ahead(me)
  if way[1] and way[1].kind then
    drop(1)
    go_where_leader_vanished(way[1])
  elseif way[1] then
    local last = walking.last_in_line(me, way, 1)
    drop(last)
    if walk_to(me, way[last], last == 1) then
      note_walked(way[last])
      was_blocked = false
    elseif behind[1] then
      walking.go_to(behind[#behind])
      is_lost, was_blocked = true, true
    end
  end
end

local function follow()
  trail, behind, newest, is_lost, was_blocked = {}, {}, nil, false, false
  acdream.spawn(note_trail)
  while true do
    if #way_ahead(acdream.character()) > 0 then
      step()
      acdream.wait(0)
    else
      acdream.wait(0.2)
    end
  end
end

local function act(name)
  local selected = acdream.object(acdream.character().selection or 0)
  if name:lower() == "off" then
    leader, newest = nil, nil
    acdream.cancel(title)
    return print("You follow nobody.")
  elseif name == "" and not (selected and selected.class == "player") then
    return false, "name a player, or select one"
  elseif name:lower() == acdream.character().name:lower() then
    return false, "you cannot follow yourself"
  end
  leader = name ~= "" and name or selected.name
  local worked, reason = acdream.job(title, follow)
  if worked then
    print(("You follow %s%s."):format(leader, named.player(leader) and "" or ", once in sight"))
  else
    leader = nil
  end
  return worked, reason
end

acdream.command("follow", "/follow NAME, or the selected player, walks behind them. /follow off ends it.", act)
acdream.on("move", note_move)
acdream.on("death", function()
  trail, behind, newest, is_lost, was_blocked = {}, {}, nil, true, false
end)
acdream.on("automation", function()
  if leader then
    acdream.job(title, follow)
  end
end)

acdream.panel({
  { text = "Walk behind this player:" },
  { field = "A name, then Enter", action = act },
  { button = "Follow the selected player", action = act },
  { button = "Stop", action = function() act("off") end },
})
