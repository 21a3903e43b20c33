-- Walking that opens doors and finds a way round what blocks it. Use it as: local walking = require("walking")
local walking = {}

local door_reach = 4 -- metres
local portal_reach = 3.5 -- metres
local arms_length = 2 -- metres from which a thing is used, after a way round to it
local least_teleport = 15 -- metres
local usual_leeway, tight_leeway = 0.3, 0.05 -- metres
local storey = 1.5 -- metres

function walking.distance(from, to)
  return math.sqrt((from.x - to.x) ^ 2 + (from.y - to.y) ^ 2)
end

-- How far a point lies from the straight way between two others.
function walking.distance_from_way(point, from, to)
  local east, north = to.x - from.x, to.y - from.y
  local along = ((point.x - from.x) * east + (point.y - from.y) * north) / (east ^ 2 + north ^ 2 + 1e-9)
  along = math.max(0, math.min(1, along))
  return walking.distance(point, { x = from.x + along * east, y = from.y + along * north })
end

-- The last of the points, from `first` on, that can be run to straight without leaving their trail.
function walking.last_in_line(from, points, first, leeway)
  for last = first + 1, #points do
    for between = first, last - 1 do
      if points[between].kind or walking.distance_from_way(points[between], from, points[last]) > (leeway or usual_leeway) then
        return last - 1
      end
    end
    if points[last].kind or last - first > 40 then
      return last - 1
    end
  end
  return #points
end

local function open_door_in_way(me, point)
  for _, door in ipairs(acdream.objects("door", door_reach)) do
    if door.is_solid and walking.distance_from_way(door, me, point) < 1.5 then
      acdream.run("use", door.id)
      acdream.run("wait 1") -- It is solid until it has swung.
      return not (acdream.object(door.id) or {}).is_solid
    end
  end
  return false
end

local function run_straight(point)
  local me = acdream.character()
  if me.is_dead or not me.x or walking.distance(me, point) > 300 then
    return false, me.is_dead and "you are dead" or "the next point is too far away"
  end
  open_door_in_way(me, point)
  local worked, reason = acdream.run("goto-world", point.x, point.y)
  me = acdream.character()
  if not worked and me.x and open_door_in_way(me, point) then
    worked, reason = acdream.run("goto-world", point.x, point.y)
    me = acdream.character()
  end
  return worked or (me.x and walking.distance(me, point) < 1), me.is_dead and "you are dead" or reason
end

local function walk_way(way, leeway)
  local reached = 0
  while reached < #way do
    local me = acdream.character()
    reached = me.x and walking.last_in_line(me, way, reached + 1, leeway)
    if not (reached and run_straight(way[reached])) then
      return false
    end
  end
  return true
end

-- Finds a way and walks it, but for its last `short_by` metres. Returns whether it got there.
function walking.go_round(point, short_by)
  -- A corner that is cut may be too tight, and a creature may step into the way.
  for _, leeway in ipairs({ usual_leeway, tight_leeway, tight_leeway }) do
    local way = acdream.way(point.x, point.y, point.z)
    while way and #way > 0 and walking.distance(way[#way], point) < (short_by or 0) do
      table.remove(way)
    end
    if not way or walk_way(way, leeway) then
      return way ~= nil
    end
  end
  return false
end

-- Goes to a table with an x and a y. Returns true, or false and the reason.
function walking.go_to(point)
  local worked, reason = run_straight(point)
  if worked or walking.go_round(point) then
    return true
  end
  return false, reason
end

-- The portal that somebody could use from that place, or from within so many metres.
function walking.portal_at(place, metres)
  for _, portal in ipairs(acdream.objects("portal")) do
    if walking.is_near(portal, place, metres or portal_reach) then
      return portal
    end
  end
end

function walking.is_on_floor_of(one, other)
  return math.abs(one.z - other.z) < storey
end

function walking.is_near(one, other, metres)
  return walking.distance(one, other) < metres and walking.is_on_floor_of(one, other)
end

-- A server runs the character straight at what it uses, so a creature or a wall can be in the way.
local function go_round_to(id)
  local me, thing = acdream.character(), acdream.object(id) or {}
  if not (me.x and thing.x) or walking.is_near(me, thing, arms_length) then
    return false
  elseif not thing.is_solid then
    return walking.go_round(thing, arms_length)
  end
  for _, side in ipairs({ { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }) do
    if walking.go_round({ x = thing.x + side[1] * arms_length, y = thing.y + side[2] * arms_length, z = thing.z }) then
      return true
    end
  end
end

-- Walks to a thing and uses it. Returns true, or false and the reason.
function walking.use(id)
  local worked, reason = acdream.run("use", id)
  if not worked and go_round_to(id) then
    return acdream.run("use", id)
  end
  return worked, reason
end

local function try_portal(id)
  local before, portal = acdream.character(), acdream.object(id) or {}
  if not (before.x and portal.x) then
    return false, "the portal is not in sight"
  end
  local worked, reason = acdream.run("use", id)
  local after = acdream.character()
  local has_left = after.is_teleporting or not after.x
    or walking.distance(after, portal) > walking.distance(before, portal) + least_teleport
  return worked or has_left, reason
end

-- Uses a portal, and returns whether it took the character anywhere.
function walking.use_portal(id)
  local worked, reason = try_portal(id)
  if worked then
    return true
  end
  go_round_to(id)
  return try_portal(id) -- Even from the same place: a server refuses one just after a teleport.
end

return walking
