-- Follows a leader by its own trail, and so through doors, up stairs and into portals.
local named = require("named")
local trail = require("trail")
local walking = require("walking")
local is_near = walking.is_near

local title = "Following"
local keeps_back = 2.5 -- metres
local straight_run = 30 -- metres that are tried with no trail to keep to
local at_hand = 3 -- metres from which the trail can be joined
local running_reach = 6 -- metres from where a running leader vanished, to the portal
local patience = 15 -- seconds after a failed run, until another is tried with no trail
local tries = 3 -- of one run, since what blocks it may move
local pause = 2 -- seconds between them
local longest_memory = 200 -- points of our own way
local longest_leg = 60 -- points that are looked at for one run
local cell_side = 24 -- metres
local past_border = 1.5 -- metres

local leader -- A name.
local behind = {} -- What has been walked since the last teleport.
local is_lost = false -- The trail does not begin here.
local blocked_until = 0 -- Till then a straight run to it would only meet the same wall.
local failures = 0 -- Runs that have failed in a row.

local function forget_own_way()
  behind, is_lost, blocked_until, failures = {}, false, 0, 0
end

local function note_walked(point)
  table.insert(behind, point)
  if #behind > longest_memory then
    table.remove(behind, 1)
  end
end

-- The part of the trail that is left to walk. Its end is a guess, or too near the leader.
local function way_ahead(me)
  local points, known = trail.points, trail.last_known()
  local last = known
  while last > 0 and not points[last].kind and is_near(points[last], points[#points], keeps_back) do
    last = last - 1
  end
  if last == 0 and known > 0 and me.x and not is_near(me, points[1], 2 * keeps_back) then
    last = 1 -- It is near the leader, but we are not.
  end
  return table.move(points, 1, math.min(last, longest_leg), 1, {})
end

-- Goes on from the latest point that is at hand, and returns whether there is one.
local function join_trail(me, metres, oldest)
  for index = #trail.points, oldest or 1, -1 do
    local point = trail.points[index]
    if not (point.kind or point.is_guess) and is_near(me, point, metres) then
      trail.drop(index - 1)
      return true
    end
  end
end

-- A leader who died or recalled may be where we have been. Then our own way back leads there.
local function go_back_to_trail()
  local oldest = math.max(#trail.points - longest_memory, 1) -- The search must stay quick.
  for back = #behind, 1, -1 do
    if join_trail(behind[back], at_hand + 1, oldest) then
      for index = back, #behind do
        trail.put_first(behind[index])
      end
      behind = table.move(behind, 1, back, 1, {})
      return true
    end
  end
end

local function run_to_trail(me)
  for index, point in ipairs(trail.points) do
    if not point.kind and is_near(me, point, straight_run) then
      trail.drop(index - 1)
      return true
    end
  end
end

local function find_trail(me)
  local may_run = acdream.now() >= blocked_until
  is_lost = not (join_trail(me, at_hand) or go_back_to_trail() or (may_run and run_to_trail(me)))
  if is_lost then
    acdream.wait(1)
  end
end

local function go_where_leader_vanished(point)
  is_lost = true
  local portal = point.kind ~= "without a portal" and walking.portal_at(point, point.kind == "running" and running_reach)
  if portal then
    local worked, reason = walking.use_portal(portal.id)
    if worked then
      forget_own_way() -- The leader set out from here, however far it has got.
    else
      print(("You could not follow through %s: %s."):format(portal.name, reason))
    end
  elseif #trail.points == 0 then
    acdream.wait(pause) -- If we touched its portal and were taken too, it is about to be shown.
    if #trail.points == 0 then
      print(leader .. " is gone. You go on once the trail is near.")
    end
  end
end

-- Where the server has left out some of the trail, a straight run may meet a wall or another floor.
local function walk_to(me, point, is_next)
  if is_near(me, point, trail.spacing) then
    return true
  elseif is_next and not is_near(me, point, trail.longest_stride) and walking.distance(me, point) < straight_run then
    return walking.go_round(point, #trail.points == 0 and keeps_back)
  end
  return walking.go_to(point)
end

local function note_failure(goal)
  failures = failures + 1
  if failures < tries or #trail.points == 0 then
    trail.put_first(goal)
    acdream.wait(pause)
  end
  local me = acdream.character()
  local was_teleported = not me.x or walking.distance(me, goal) > 2 * straight_run
  if failures == tries and not was_teleported then
    print(("Your way after %s is blocked. You go on once the trail is near."):format(leader))
  end
  if failures >= tries and behind[1] then
    acdream.take_turn()
    walking.go_to(behind[#behind])
    is_lost, blocked_until = true, acdream.now() + patience
  end
end

-- ACEmulator looks again at what a player can see when that player enters another cell.
local function visit_next_cell()
  acdream.take_turn()
  local me = acdream.character()
  if me.is_dead or not me.x then
    return
  end
  local west, south = me.x - me.x % cell_side, me.y - me.y % cell_side
  local places = {
    { x = west - past_border, y = me.y, z = me.z },
    { x = west + cell_side + past_border, y = me.y, z = me.z },
    { x = me.x, y = south - past_border, z = me.z },
    { x = me.x, y = south + cell_side + past_border, z = me.z },
  }
  table.sort(places, function(one, other) return walking.distance(me, one) < walking.distance(me, other) end)
  for _, place in ipairs(places) do
    if walking.go_round(place) then
      acdream.run("wait 1") -- For the server to hear of it.
      return walking.go_round(me)
    end
  end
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
    trail.drop(1)
    go_where_leader_vanished(way[1])
  elseif way[1] then
    local last = walking.last_in_line(me, way, 1)
    trail.drop(last)
    if walk_to(me, way[last], last == 1) then
      note_walked(way[last])
      blocked_until, failures = 0, 0
    else
      note_failure(way[last])
    end
  end
end

local function follow(has_died)
  trail.clear()
  forget_own_way()
  is_lost = has_died
  acdream.spawn(function() trail.note(leader) end)
  while true do
    if trail.may_be_stale() then
      visit_next_cell()
    elseif #way_ahead(acdream.character()) > 0 then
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
    leader = nil
    trail.clear()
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
acdream.on("death", function()
  if leader then
    acdream.job(title, function() follow(true) end)
  end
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
