-- Follows a leader by its own trail, and so through doors, up stairs and into portals.
local walking = require("walking")
local title = "Following"
local keeps_back = 2.5 -- metres
local teleport = 20 -- metres in one step
local longest_trail = 5000 -- points

local leader -- A name.
local trail = {}

local function leader_in_sight()
  for _, player in ipairs(acdream.objects("player")) do
    if player.name:lower():gsub("^%+", "") == leader:lower():gsub("^%+", "") then
      return player
    end
  end
end

-- A point with a kind is where the leader vanished.
local function note_trail()
  local last, id
  while true do
    local seen = id and acdream.object(id)
    seen = seen and seen.x and seen or leader_in_sight()
    id = seen and seen.id
    if last and (not seen or walking.distance(seen, last) > teleport) then
      table.insert(trail, { x = last.x, y = last.y, z = last.z, kind = "portal" })
      last = nil
    end
    if seen and (not last or walking.distance(seen, last) > 0.5) and #trail < longest_trail then
      last = { x = seen.x, y = seen.y, z = seen.z }
      table.insert(trail, last)
    end
    acdream.wait(seen and 0.1 or 0.5)
  end
end

local function drop(count)
  trail = table.move(trail, count + 1, #trail, 1, {})
end

-- The part of the trail that is left to walk: without its end, which is too near the leader.
local function way_ahead()
  local last = #trail
  while last > 0 and not trail[last].kind and walking.distance(trail[last], trail[#trail]) < keeps_back do
    last = last - 1
  end
  return table.move(trail, 1, math.min(last, 60), 1, {})
end

-- After a fight or a corpse, goes on from the latest point that is at hand.
local function drop_passed(me)
  for index = #trail, 1, -1 do
    local point = trail[index]
    if not point.kind and walking.distance(me, point) < 1 and math.abs(me.z - point.z) < 1 then
      return drop(index - 1)
    end
  end
end

local function take_portal(point)
  for _, portal in ipairs(acdream.objects("portal")) do
    if walking.distance(portal, point) < 8 then
      local worked, reason = walking.use_portal(portal.id)
      return worked or print(("You could not follow through %s: %s."):format(portal.name, reason))
    end
  end
  if not leader_in_sight() then
    print(leader .. " is out of sight. You wait here.")
  end
end

local function step()
  acdream.take_turn()
  local me = acdream.character()
  if me.is_dead or me.is_teleporting or not me.x then
    return
  end
  drop_passed(me)
  local way = way_ahead()
  if way[1] and way[1].kind then
    drop(1)
    take_portal(way[1])
  elseif way[1] then
    local last = walking.last_in_line(me, way, 1)
    drop(last)
    if walking.distance(me, way[last]) > 0.6 then
      walking.go_to(way[last]) -- If it fails, a later point may still be reached.
    end
  end
end

local function follow()
  trail = {}
  acdream.spawn(note_trail)
  while true do
    if #way_ahead() > 0 then
      step()
    end
    acdream.wait(#way_ahead() > 0 and 0 or 0.2)
  end
end

local function act(name)
  local selected = acdream.object(acdream.character().selection or 0)
  if name:lower() == "off" then
    leader = nil
    acdream.cancel(title)
    return print("You follow nobody.")
  elseif name == "" and not (selected and selected.class == "player") then
    return false, "name a player, or select one"
  end
  leader = name ~= "" and name or selected.name
  local worked, reason = acdream.job(title, follow)
  if worked then
    print(("You follow %s%s."):format(leader, leader_in_sight() and "" or ", once in sight"))
  else
    leader = nil
  end
  return worked, reason
end

acdream.command("follow", "/follow NAME, or the selected player, walks behind them. /follow off ends it.", act)
acdream.on("death", function() trail = {} end)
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
