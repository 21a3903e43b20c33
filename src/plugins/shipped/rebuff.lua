-- Keeps chosen spells up, each at the best level that you can cast.
local named = require("named")
local title = "Rebuffing"
local least_chance = 0.5
local renew_within = 60 -- seconds
local retry_after = 20 -- seconds
local pauses = { 5, 20 } -- seconds before each further try at taking up the weapon

local settings = acdream.load()
settings.spells = settings.spells or {}
local not_before = {} -- By category: after a failure, or for a spell on an item, which is not listed.
local last_complaint = {}
local held, was_in_combat -- As before the wand was taken up. They outlast a stop.

-- Returns the spell to cast, or nil and why there is none.
local function best_level(chosen)
  local levels = acdream.spells(chosen.category)
  table.sort(levels, function(a, b) return a.power > b.power end)
  local me, reason = acdream.character(), "you no longer know it"
  for _, spell in ipairs(levels) do
    if spell.target == chosen.target and spell.is_helpful then
      local lacks = acdream.lacks(spell.id)
      if #lacks > 0 then
        reason = "you lack " .. table.concat(lacks, ", ")
      elseif spell.chance < least_chance or spell.mana > me.max_mana then
        reason = "it is too hard for you"
      elseif spell.mana > me.mana then
        return nil, "it waits for mana"
      else
        return spell
      end
    end
  end
  return nil, reason
end

local function lasting_power(category, seconds)
  local power = -1
  for _, active in ipairs(acdream.enchantments()) do
    if active.category == category and (active.seconds or math.huge) > seconds then
      power = math.max(power, active.power)
    end
  end
  return power
end

-- Returns whether the hands are as they were.
local function take_up_again()
  local worked = true
  acdream.run("toggle-combat off")
  for _, item in ipairs(held.right and {} or acdream.items()) do
    if item.hand == "right" then
      worked = acdream.run("unequip", item.id) -- With the wand you could not fight bare-handed.
    end
  end
  for _, hand in ipairs({ "right", "left" }) do
    local item = held[hand] and acdream.object(held[hand])
    if item and not item.is_worn then
      local command = hand == "left" and item.class == "melee weapon" and "equip-left" or "equip"
      worked = acdream.run(command, item.id) and worked
    end
  end
  if was_in_combat then
    acdream.run("toggle-combat on")
  end
  return worked
end

-- A server refuses while the character is busy or dying.
local function put_wand_away()
  for try = 1, #pauses + 1 do
    acdream.take_turn()
    if take_up_again() then
      break
    elseif pauses[try] then
      acdream.wait(pauses[try])
    else
      print("What you held could not be taken up again.")
    end
  end
  held = nil
end

-- Returns whether any spell was due.
local function rebuff()
  local was_any_due = false
  for _, chosen in ipairs({ table.unpack(settings.spells) }) do
    local margin = math.min(renew_within, chosen.seconds / 4)
    if acdream.now() >= (not_before[chosen.category] or 0) then
      local spell, reason = best_level(chosen)
      local is_due = lasting_power(chosen.category, margin) < (spell and spell.power or 0)
      was_any_due = was_any_due or is_due
      if is_due and spell then
        acdream.take_turn()
        if not held then
          held, was_in_combat = {}, acdream.character().is_in_combat
          for _, item in ipairs(acdream.items()) do
            held[item.hand or "none"] = item.id
          end
        end
        reason = select(2, acdream.run("cast", spell.id, acdream.character().id))
      end
      if is_due and reason and last_complaint[chosen.category] ~= reason then
        print(("%s was not renewed: %s."):format(chosen.name, reason))
      end
      last_complaint[chosen.category] = is_due and reason or nil
      local is_unlisted = is_due and not reason and chosen.target == "item"
      not_before[chosen.category] = acdream.now() + (is_unlisted and spell.seconds - margin or math.min(retry_after, margin / 2))
    end
  end
  if held then
    put_wand_away()
  end
  return was_any_due
end

local function keep_up()
  while true do
    if not acdream.character().is_dead then
      rebuff()
    end
    acdream.wait(1)
  end
end

local function rebuff_at_once()
  if not rebuff() then
    print("No spell needs renewing.")
  end
  if settings.is_on then
    keep_up()
  end
end

local actions = {}
local no_spells = "choose a spell first, with /rebuff add SPELL"

local click

local function show()
  local rows = {
    { checkbox = "Keep these spells up", value = settings.is_on, action = click(settings.is_on and "off" or "on") },
    { field = "Add a spell", action = click("add") },
  }
  for _, chosen in ipairs(settings.spells) do
    table.insert(rows, { button = "Remove " .. chosen.name, action = click("remove", chosen.name) })
  end
  table.insert(rows, { button = "Rebuff now", action = click("now") })
  acdream.panel(rows)
  acdream.save(settings)
end

function actions.add(name)
  local spell = named.spell(name)
  if not (spell and spell.is_helpful and spell.seconds) then
    return false, ('you know no lasting, helpful spell named "%s"; give its whole name, with no level'):format(name)
  end
  for index = #settings.spells, 1, -1 do
    if settings.spells[index].category == spell.category then
      table.remove(settings.spells, index)
    end
  end
  local stem = spell.name:gsub(" [IV]+$", "")
  table.insert(settings.spells, { name = stem, category = spell.category, target = spell.target, seconds = spell.seconds })
  actions.list()
end

function actions.remove(name)
  for index, chosen in ipairs(settings.spells) do
    if chosen.name:lower() == name:lower():gsub(" [iv]+$", "") then
      table.remove(settings.spells, index)
      return actions.list()
    end
  end
  return false, ('"%s" is not on the list'):format(name)
end

function actions.list()
  local names = {}
  for _, chosen in ipairs(settings.spells) do
    table.insert(names, chosen.name)
  end
  print("Rebuff's spells: " .. (#names > 0 and table.concat(names, ", ") or "none") .. ".")
end

function actions.on()
  if #settings.spells == 0 then
    return false, no_spells
  end
  not_before = {}
  local worked, reason = acdream.job(title, keep_up)
  settings.is_on = worked
  return worked, reason
end

function actions.off()
  settings.is_on = false
  acdream.cancel(title)
  print("Rebuffing is off.")
end

function actions.now()
  if #settings.spells == 0 then
    return false, no_spells
  end
  not_before, last_complaint = {}, {}
  return acdream.job(title, rebuff_at_once)
end

local help = "/rebuff add SPELL, remove SPELL, list, now, on or off. It keeps those spells up."
click = require("subcommands")("rebuff", help, actions, show)

local function resume()
  if settings.is_on then
    acdream.job(title, keep_up)
  end
end
acdream.on("automation", resume)
acdream.on("death", function() not_before = {} end)

show()
resume()
