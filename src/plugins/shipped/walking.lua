-- Walking that opens doors and gets round small things. Use it as: local walking = require("walking")
local walking = {}

local door_reach = 4 -- metres
local sidestep = 1.2 -- metres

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
function walking.last_in_line(from, points, first)
  for last = first + 1, #points do
    for between = first, last - 1 do
      if points[between].kind or walking.distance_from_way(points[between], from, points[last]) > 0.3 then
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

local function step_aside(me, point, metres)
  local length = math.max(walking.distance(me, point), 0.01)
  local east, north = (point.x - me.x) / length, (point.y - me.y) / length
  acdream.run("goto-world", me.x + metres * north - 0.5 * east, me.y - metres * east - 0.5 * north)
  local aside = acdream.character()
  local ahead = math.min(length, 2)
  if aside.x then
    acdream.run("goto-world", aside.x + ahead * east, aside.y + ahead * north)
  end
end

-- Goes to a table with an x and a y. Returns true, or false and the reason.
function walking.go_to(point)
  local worked, reason
  for _, metres in ipairs({ sidestep, -sidestep, 2 * sidestep, -2 * sidestep, 0 }) do
    local me = acdream.character()
    if me.is_dead or not me.x or walking.distance(me, point) > 300 then
      return false, me.is_dead and "you are dead" or "the next point is too far away"
    end
    open_door_in_way(me, point)
    worked, reason = acdream.run("goto-world", point.x, point.y)
    me = acdream.character()
    if worked or (me.x and walking.distance(me, point) < 1) then
      return true
    end
    if me.x and not me.is_dead and metres ~= 0 and not open_door_in_way(me, point) then
      step_aside(me, point, metres)
    end
  end
  return false, reason
end

-- Uses a portal, and returns whether it took the character anywhere.
function walking.use_portal(id)
  local before = acdream.character()
  local _, reason = acdream.run("use", id)
  local after = acdream.character()
  return after.is_teleporting or not after.x or walking.distance(before, after) > 15, reason or "the portal did not work"
end

return walking
