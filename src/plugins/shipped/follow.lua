-- Follows a leader by its own trail, and so through doors, up stairs and into portals.
local named = require("named")
local walking = require("walking")
local title = "Following"
local keeps_back = 2.5 -- metres
local teleport = 20 -- metres in one step
local straight_run = 30 -- metres that are tried with no trail to keep to
local longest_trail = 3000 -- points

local leader -- A name.
local trail = {} -- What is left to walk. A point with a kind is where the leader vanished.
local behind = {} -- What has been walked since the last teleport.
local is_lost = false -- The trail does not begin here.
local was_blocked = false -- Then a straight run to it would only meet the same wall.

local function is_near(one, other, metres)
  return walking.distance(one, other) < metres and math.abs(one.z - other.z) < 1.5
end

local function note_trail()
  local last, id, was_dead
  while true do
    local seen = id and acdream.object(id)
    seen = seen and seen.x and seen or named.player(leader)
    id = seen and seen.id
    if last and (not seen or walking.distance(seen, last) > teleport) then
      table.insert(trail, { x = last.x, y = last.y, z = last.z, kind = was_dead and "death" or "portal" })
      last = nil
    end
    if seen and (not last or walking.distance(seen, last) > 0.5) then
      last = { x = seen.x, y = seen.y, z = seen.z }
      trail = #trail < longest_trail and trail or {}
      table.insert(trail, last)
    end
    was_dead = seen and seen.is_dead
    acdream.wait(seen and 0.1 or 0.5)
  end
end

local function drop(count)
  trail = table.move(trail, count + 1, #trail, 1, {})
end

local function note_walked(point)
  table.insert(behind, point)
  if #behind > 200 then
    table.remove(behind, 1)
  end
end

-- The part of the trail that is left to walk: without its end, which is too near the leader.
local function way_ahead()
  local last = #trail
  while last > 0 and not trail[last].kind and walking.distance(trail[last], trail[#trail]) < keeps_back do
    last = last - 1
  end
  return table.move(trail, 1, math.min(last, 60), 1, {})
end

-- Goes on from the latest point that is at hand, and returns whether there is one.
local function join_trail(me, metres)
  for index = #trail, 1, -1 do
    if not trail[index].kind and is_near(me, trail[index], metres) then
      drop(index - 1)
      return true
    end
  end
end

-- A leader who died or recalled may be where we have been. Then our own way back leads there.
local function go_back_to_trail()
  for back = #behind, 1, -1 do
    if join_trail(behind[back], 4) then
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
  if #behind > 0 and #trail > 200 then
    drop(#trail - 200) -- The search must stay quick.
  end
  is_lost = not (join_trail(me, 3) or go_back_to_trail() or (not was_blocked and run_to_trail(me)))
  if is_lost then
    acdream.wait(1)
  end
end

local function go_where_leader_vanished(point)
  is_lost = true
  for _, portal in ipairs(point.kind == "portal" and acdream.objects("portal") or {}) do
    if is_near(portal, point, 6) then
      local worked, reason = walking.use_portal(portal.id)
      if worked then
        behind, was_blocked = {}, false
      else
        print(("You could not follow through %s: %s."):format(portal.name, reason))
      end
      return
    end
  end
  print(leader .. " has gone where you cannot follow. You go on once the trail is near.")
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
  local way = way_ahead()
  if way[1] and way[1].kind then
    drop(1)
    go_where_leader_vanished(way[1])
  elseif way[1] then
    local last = walking.last_in_line(me, way, 1)
    drop(last)
    if walking.distance(me, way[last]) < 0.6 or walking.go_to(way[last]) then
      note_walked(way[last])
      was_blocked = false
    elseif behind[1] then
      walking.go_to(behind[#behind])
      is_lost, was_blocked = true, true
    end
  end
end

local function follow()
  trail, behind, is_lost, was_blocked = {}, {}, false, false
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
    print(("You follow %s%s."):format(leader, named.player(leader) and "" or ", once in sight"))
  else
    leader = nil
  end
  return worked, reason
end

acdream.command("follow", "/follow NAME, or the selected player, walks behind them. /follow off ends it.", act)
acdream.on("death", function()
  trail, behind, is_lost, was_blocked = {}, {}, true, false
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
