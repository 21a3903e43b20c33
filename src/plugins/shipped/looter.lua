-- Loots, salvages, sells and restocks by a Virindi Tank profile.
local title = "Looting"
local corpse_reach = 12 -- metres
local pauses = { 5, 60 } -- seconds before each further try at a corpse
local full_bag = 100

local settings = acdream.load()
settings.to_sell = settings.to_sell or {} -- What was looted in order to be sold, by id.
local tries = {} -- By corpse.
local players = {} -- The name of each corpse that would be a player's.
local profile_in_use

local function use_profile(name)
  if not name then
    return false, "choose a profile first, with /looter profile NAME"
  end
  local worked, reason = acdream.use_profile(name)
  profile_in_use = worked and name or nil
  return worked, reason
end

local function use_own_profile()
  if profile_in_use and profile_in_use == settings.profile then
    return true
  end
  return use_profile(settings.profile)
end

local function verdict_on(item)
  local verdict = acdream.judge(item.id)
  if verdict.action == "appraise" and acdream.appraise(item.id) then
    verdict = acdream.judge(item.id)
  end
  return verdict
end

local function count_held(name)
  local count = 0
  for _, item in ipairs(acdream.items()) do
    count = count + (item.name == name and item.count or 0)
  end
  return count
end

local function join_bags()
  local kept = {} -- The last bag with room, by material and band.
  for _, bag in ipairs(acdream.items()) do
    local band = bag.class == "salvage" and not bag.is_locked and acdream.judge(bag.id).band
    if band and bag.uses and bag.uses < full_bag then
      local kind = bag.material .. " " .. band
      if kept[kind] and kept[kind].uses + bag.uses <= full_bag then
        acdream.run("close-salvage") -- Or what the player had marked would go too.
        if acdream.run("mark-to-salvage", kept[kind].id) and acdream.run("mark-to-salvage", bag.id) then
          acdream.run("salvage")
        end
        acdream.run("close-salvage")
        bag = nil
      end
      kept[kind] = bag
    end
  end
end

local function take(item, verdict)
  local action = verdict.action
  local is_short = action == "keep up to" and count_held(item.name) < verdict.count
  if not (is_short or action == "keep" or action == "sell" or action == "salvage" or action == "read") then
    return true
  end
  if not acdream.run("take", item.id) then
    return false
  end
  print(("Looted %s: %s."):format(item.name, action))
  -- One that has joined a stack of yours is gone, and so that stack is left alone.
  local taken = acdream.object(item.id)
  if taken and action == "sell" then
    settings.to_sell[item.id] = taken.count
    acdream.save(settings)
  elseif taken and action == "salvage" and acdream.run("salvage", item.id) then
    join_bags()
  elseif taken and action == "read" and item.class == "scroll" then
    acdream.run("use", item.id)
  end
  return true
end

local function note_players()
  for _, player in ipairs({ acdream.character(), table.unpack(acdream.objects("player")) }) do
    players["Corpse of " .. player.name] = true
  end
end

-- What is in a chest or on a player's corpse is somebody's own, and is never sold or destroyed.
local function take_from_open()
  local items, id = acdream.opened()
  if not items then
    return false, "open a corpse or a chest first"
  end
  note_players()
  local container = acdream.object(id) or {}
  local is_spoils = container.class == "corpse" and not players[container.name]
  local failure
  for _, item in ipairs(items) do
    local verdict = verdict_on(item)
    if (is_spoils or verdict.action:find("^keep")) and not take(item, verdict) then
      failure = failure or item.name .. " could not be taken" -- A lighter one still may be.
    end
    if select(2, acdream.opened()) ~= id then
      break
    end
  end
  return not failure, failure
end

-- The server describes the contents after it has listed them. Returns whether all have come.
local function wait_for_contents(corpse)
  for _ = 1, 25 do
    acdream.run("wait 0.2")
    local _, id, is_whole = acdream.opened()
    if id == corpse.id and is_whole then
      return true
    end
  end
end

local function loot(corpse)
  acdream.take_turn()
  -- It may be in use, or be its killer's alone for a while.
  local count = (tries[corpse.id] or { count = 0 }).count + 1
  tries[corpse.id] = { count = count, at = acdream.now() + (pauses[count] or math.huge) }
  if acdream.object(corpse.id) and use_own_profile() and acdream.run("use", corpse.id) then
    local is_whole = wait_for_contents(corpse)
    if select(2, acdream.opened()) == corpse.id then
      if take_from_open() and is_whole then
        tries[corpse.id].at = math.huge
      end
      acdream.run("close")
    end
  end
end

local function loot_corpses()
  while true do
    acdream.wait(0.5)
    for id in pairs(tries) do
      tries[id] = acdream.object(id) and tries[id] or nil
    end
    note_players()
    local me = acdream.character()
    for _, corpse in ipairs(acdream.objects("corpse", corpse_reach)) do
      if acdream.now() >= (tries[corpse.id] or { at = 0 }).at and not players[corpse.name] and not me.is_dead and math.abs(corpse.z - me.z) < 2.5 then
        loot(corpse)
        break
      end
    end
  end
end

-- A profile that is named, or named after the vendor, holds for all that you carry.
local function use_profile_for_shop(name)
  acdream.take_turn()
  for _ = 1, 20 do
    local wares, vendor = acdream.shop()
    if wares and name ~= "" then
      local worked, reason = use_profile(name)
      return worked and wares, reason, true
    elseif wares and use_profile(vendor.name) then
      return wares, nil, true
    elseif wares then
      local worked, reason = use_own_profile()
      return worked and wares, reason, false
    end
    acdream.run("wait 0.2") -- A vendor turns to you first.
  end
  return false, "open a shop first"
end

local function is_spared(item)
  return item.is_worn or item.is_locked or item.class == "container" or item.class == "money"
end

local actions = {}

function actions.sell(name)
  local wares, reason, covers_all = use_profile_for_shop(name)
  if not wares then
    return false, reason
  end
  local still_held, sold = {}, 0
  for _, item in ipairs(acdream.items()) do
    local count = covers_all and item.count or settings.to_sell[item.id]
    still_held[item.id] = settings.to_sell[item.id]
    if count and not is_spared(item) and verdict_on(item).action == "sell" then
      local worked, why = acdream.run("sell", item.id, math.min(count, item.count))
      if worked then
        still_held[item.id], sold = nil, sold + 1
      else
        print(("%s was not sold: %s."):format(item.name, why))
      end
    end
  end
  settings.to_sell = still_held
  print(("Items sold: %d."):format(sold))
end

function actions.restock(name)
  local wares, reason = use_profile_for_shop(name)
  if not wares then
    return false, reason
  end
  local bought = 0
  for _, ware in ipairs(wares) do
    local verdict = verdict_on(ware)
    local missing = verdict.action == "keep up to" and verdict.count - count_held(ware.name) or 0
    if missing > 0 then
      local worked, why = acdream.run("buy", ware.id, missing)
      if worked then
        bought = bought + 1
      else
        print(("%s was not bought: %s."):format(ware.name, why))
      end
    end
  end
  acdream.run("wait 0.5") -- The wares come after the server's answer.
  acdream.run("join-stacks")
  print(("Wares restocked: %d."):format(bought))
end

function actions.dry(name)
  acdream.take_turn()
  local worked, reason = use_profile(name ~= "" and name or settings.profile)
  if not worked then
    return false, reason
  end
  for _, item in ipairs(acdream.opened() or acdream.items()) do
    local verdict = verdict_on(item)
    local action = verdict.action == "appraise" and "leave" or verdict.action
    local remark = action == "sell" and is_spared(item) and ", but it is never sold" or ""
    print(("%s: %s%s%s (%s)"):format(item.name, action, verdict.count and " " .. verdict.count or "", remark, verdict.why))
  end
  print("That was a dry run: nothing was moved.")
end

function actions.take()
  acdream.take_turn()
  local worked, reason = use_own_profile()
  if not worked then
    return false, reason
  end
  worked, reason = take_from_open()
  if worked then
    print("Nothing more in it is wanted.")
  end
  return worked, reason
end

function actions.profile(name)
  if name == "" then
    local names = table.concat(acdream.profiles(), ", ")
    return print("Your loot folder has: " .. (names ~= "" and names or "no .utl file") .. ".")
  end
  acdream.take_turn()
  local worked, reason = use_profile(name)
  if worked then
    settings.profile = name
    print(("The loot profile is %s."):format(name))
  end
  return worked, reason
end

function actions.on()
  acdream.take_turn()
  local worked, reason = use_own_profile()
  if worked then
    worked, reason = acdream.job(title, loot_corpses)
  end
  settings.is_on = worked
  return worked, reason
end

function actions.off()
  settings.is_on = false
  acdream.cancel(title)
  print("Looting is off.")
end

local click

local function show()
  local rows = {
    { checkbox = "Loot corpses nearby", value = settings.is_on, action = click(settings.is_on and "off" or "on") },
    { button = "Dry run", action = click("dry") },
    { button = "Sell", action = click("sell") },
    { button = "Restock", action = click("restock") },
    { text = "Profiles:" },
  }
  for _, name in ipairs({ table.unpack(acdream.profiles(), 1, 100) }) do
    table.insert(rows, { checkbox = name, value = name == settings.profile, action = click("profile", name) })
  end
  table.insert(rows, { button = "Look for more", action = click("profile") })
  acdream.panel(rows)
  acdream.save(settings)
end

local help = "/looter profile NAME, on, off, take, dry, sell or restock. The last three may name another profile."
click = require("subcommands")("looter", help, actions, show)

local function resume()
  if settings.is_on then
    acdream.job(title, loot_corpses)
  end
end
acdream.on("automation", resume)

show()
resume()
