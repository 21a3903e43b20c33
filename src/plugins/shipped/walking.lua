-- Walking that opens doors and finds a way round what blocks it. Use it as: local walking = require("walking")
local walking = {}

local door_reach = 4 -- metres
local portal_reach = 3.5 -- metres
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
  return worked or (me.x and walking.distance(me, point) < 1), reason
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

-- Uses a portal, and returns whether it took the character anywhere.
function walking.use_portal(id)
  local before = acdream.character()
  local _, reason = acdream.run("use", id)
  local after = acdream.character()
  return after.is_teleporting or not after.x or walking.distance(before, after) > 15, reason or "the portal did not work"
end

return walking
