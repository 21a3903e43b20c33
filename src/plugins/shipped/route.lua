-- Walks Virindi Tank's routes, and records new ones.
local walking = require("walking")
local title = "Walking a route"
local highest_house = 10 -- metres. A point that is further off in height was made for other land.
local most_chat_lines = 200 -- More could not be read through before they are trusted.

local settings = acdream.load()
settings.trusted = settings.trusted or {} -- The chat lines that you have agreed to, by route.
local shown = {} -- The same for those that you have been shown.
local recording
local unfinished -- The route that is being walked, with its place in it.
local is_following = false -- By a route of that kind.

local function chat_lines_of(route)
  local lines = {}
  for _, point in ipairs(route.points) do
    if point.kind == "chat" then
      table.insert(lines, point.text)
    end
  end
  return lines
end

-- Another server has other ids, so the name and the place decide. It is never something of yours.
local function use_thing(point, use)
  for _ = 1, 10 do
    local best
    for _, object in ipairs(acdream.objects()) do
      local is_named = object.name == point.text or object.id == point.id and point.text == ""
      if is_named and (not best or walking.distance(object, point) < walking.distance(best, point)) then
        best = object
      end
    end
    if best then
      return use(best.id)
    end
    acdream.run("wait 0.5") -- The server may still be describing the place.
  end
  return false, (point.text ~= "" and point.text or "the portal") .. " is not in sight"
end

local steps = {}

function steps.place(point)
  local worked, reason = walking.go_to(point)
  local me = acdream.character()
  if worked and me.z and not walking.is_on_floor_of(me, point) and math.abs(me.z - point.z) < highest_house then
    walking.go_round(point)
  end
  return worked, reason
end
steps.checkpoint = steps.place

function steps.pause(point)
  acdream.wait(point.seconds)
  return true
end

function steps.chat(point)
  if point.text:find("^/vt ") or point.text:find("^/ub ") or point.text:find("^/mt ") then
    print("The route's line for another plugin is left out: " .. point.text)
    return true
  end
  return acdream.run("say", point.text)
end

function steps.vendor(point)
  return use_thing(point, walking.use)
end
steps.talk = steps.vendor

function steps.portal(point)
  return use_thing(point, walking.use_portal)
end
steps["old portal"] = steps.portal

function steps.recall(point)
  for _, spell in ipairs(acdream.spells()) do
    if spell.id == point.id and spell.is_recall then
      local worked, reason = acdream.run("cast", spell.id)
      acdream.run("wait 3") -- The server teleports a moment after the cast.
      return worked, reason
    end
  end
  return false, ("you know no recall with the id %d"):format(point.id)
end

function steps.jump(point)
  local keys = point.walks and { "walk", "forward" } or { "forward" }
  acdream.run("face", point.heading)
  acdream.run("press jump")
  for _, key in ipairs(keys) do
    acdream.run("press", key)
  end
  acdream.run("wait", math.min(point.seconds, 2))
  acdream.run("release jump")
  acdream.run("wait 0.2")
  for _, key in ipairs(keys) do
    acdream.run("release", key)
  end
  return acdream.run("wait 2")
end

local function nearest_place(points)
  local me, best, least = acdream.character(), 1, math.huge
  for index, point in ipairs(points) do
    local is_place = point.kind == "place" or point.kind == "checkpoint"
    local distance = is_place and walking.distance(me, point) + 3 * math.abs(me.z - point.z)
    if distance and distance < least - 0.01 then
      best, least = index, distance
    end
  end
  return best
end

local function walk()
  local route = unfinished
  local points, step = route.points, route.step or 1
  local index = route.index or (route.kind == "once" and 1 or nearest_place(points))
  while points[index] do
    route.index, route.step = index, step
    acdream.wait(0) -- Between points, other plugins may fight, buff and loot.
    acdream.take_turn()
    local worked, reason = steps[points[index].kind](points[index])
    if not worked then
      unfinished = nil
      return false, ("at point %d, %s"):format(index, reason)
    end
    if route.kind == "back and forth" and not points[index + step] then
      step = -step
    end
    index = route.kind == "loop" and index % #points + 1 or index + step
  end
  unfinished = nil
  print("The route has ended.")
end

local function note_point(kind, object)
  local last = recording[#recording]
  if kind == "place" and last and last.kind == "place" and walking.is_near(last, object, 0.1) then
    return
  end
  table.insert(recording, { kind = kind, x = object.x, y = object.y, z = object.z, text = object.name, id = object.id })
end

-- Keeps the corners of the way, and the portals and shops on it.
local function record(own)
  local trail, last, portal, shop = {}, acdream.character(), nil, nil
  note_point("place", last)
  while recording == own do
    local me, vendor = acdream.character(), select(2, acdream.shop())
    local corner = own[#own]
    if me.x and walking.distance(me, last) > 15 then
      note_point("place", last)
      if portal then
        note_point("portal", portal)
      else
        print("The route cannot hold that teleport: only a portal is recorded.")
      end
      note_point("place", me)
      trail, last = {}, me
    elseif me.x and walking.distance(me, last) > 0.4 then
      table.insert(trail, { x = me.x, y = me.y })
      if walking.last_in_line(corner, trail, 1) < #trail then
        note_point("place", last)
        trail = { trail[#trail] }
      end
      last, portal = me, walking.portal_at(me)
    elseif vendor and vendor.id ~= shop and me.x then
      note_point("place", me)
      note_point("vendor", vendor)
      note_point("place", me)
      trail, shop = {}, vendor.id
    end
    shop = vendor and shop
    acdream.wait(0.1)
  end
end

local function stop_walking()
  acdream.cancel(title)
  unfinished = nil
  if is_following then
    is_following = not acdream.run("plugin do", "follow off")
  end
end

local actions = {}
local still_recording = "a route is being recorded: type /route save NAME, or /route discard"

function actions.list()
  local names = table.concat(acdream.routes(), ", ")
  print("Your routes folder has: " .. (names ~= "" and names or "no .nav file") .. ".")
end

function actions.go(name)
  if name == "" then
    return false, "name a route; /route list shows them"
  end
  local route, reason = acdream.route(name)
  if not route then
    return false, reason
  elseif route.kind == "follow" then
    stop_walking()
    is_following, reason = acdream.run("plugin do", "follow " .. route.leader)
    return is_following, reason
  end
  local lines = chat_lines_of(route)
  if #lines > most_chat_lines then
    return false, ("the route has %d chat lines, and the limit is %d"):format(#lines, most_chat_lines)
  end
  local key, all = name:lower():gsub("%.nav$", ""), table.concat(lines, "\n")
  if #lines > 0 and settings.trusted[key] ~= all then
    for _, line in ipairs(lines) do
      print("The route would type: " .. line)
    end
    shown[key] = all
    return false, ("to let it, type /route trust %s"):format(name)
  end
  stop_walking()
  local worked, why = acdream.job(title, walk)
  unfinished = worked and route or nil
  return worked, why
end

function actions.trust(name)
  local key = name:lower():gsub("%.nav$", "")
  settings.trusted[key] = shown[key] or settings.trusted[key]
  acdream.save(settings)
  return actions.go(name)
end

function actions.stop()
  local is_walking = unfinished or is_following
  if is_walking or not recording then
    stop_walking()
    return print(is_walking and "The route is stopped." or "No route is being walked.")
  end
  return false, still_recording
end

function actions.discard()
  print(recording and "The recording is thrown away." or "No route is being recorded.")
  recording = nil
end

function actions.record()
  if recording then
    return false, still_recording
  end
  local own = {}
  recording = own
  acdream.spawn(function() record(own) end)
  print("Walk the way, and then type /route save NAME.")
end

function actions.save(text)
  if not recording then
    return false, "type /route record first"
  end
  local name, kind = text:match("^(.-)%s*,%s*(.+)$")
  if not name then
    name, kind = text:match("^(.+) (loop)$")
  end
  note_point("place", acdream.character())
  local worked, reason = acdream.save_route(name or text, { kind = kind or "once", points = recording })
  if worked then
    print(("The route is saved, with %d point%s."):format(#recording, #recording == 1 and "" or "s"))
    recording = nil
  end
  return worked, reason
end

local click

local function show()
  local rows = {
    recording and { field = "Recording. Save it as", action = click("save") } or { button = "Record", action = click("record") },
    recording and { button = "Discard", action = click("discard") } or { button = "Stop", action = click("stop") },
    { text = "Routes to walk:" },
  }
  for _, name in ipairs({ table.unpack(acdream.routes(), 1, 100) }) do
    table.insert(rows, { button = name, action = click("go", name) })
  end
  table.insert(rows, { button = "Look for more", action = click("list") })
  acdream.panel(rows)
end

local help = "/route go NAME, trust NAME, stop, list, record, discard, or save NAME[, loop|back and forth]."
click = require("subcommands")("route", help, actions, show)
acdream.on("automation", function()
  if unfinished then
    acdream.job(title, walk)
  end
end)
show()
