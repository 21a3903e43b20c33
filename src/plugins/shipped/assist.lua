-- Fights the monster that a leader fights, and any that comes for either of you.
local title = "Assisting"
local reach = 20 -- metres

local settings = acdream.load()
local leader -- A name, or "me".
local shunned = {} -- Until when a foe that could not be reached is left alone, by its id.

local function foe_to_fight()
  local me = acdream.character()
  local friends = { [me.id] = true }
  local chosen
  for _, player in ipairs(acdream.objects("player", 2 * reach)) do
    if player.name:lower():gsub("^%+", "") == leader:lower():gsub("^%+", "") then
      friends[player.id], chosen = true, player.target
    end
  end
  local attacker
  for _, foe in ipairs(me.is_dead and {} or acdream.objects("monster", reach)) do
    if foe.is_foe and not foe.is_dead and acdream.now() > (shunned[foe.id] or 0) then
      if foe.id == chosen then
        return foe
      end
      attacker = attacker or friends[foe.target or 0] and foe
    end
  end
  return attacker
end

local function fight(foe)
  if not settings.spell then
    return acdream.run("attack", foe.id)
  end
  while foe and not foe.is_dead do
    local worked, reason = acdream.run("cast", settings.spell, foe.id)
    foe = acdream.object(foe.id)
    if not worked and foe and not foe.is_dead then
      return false, reason
    end
  end
  return true
end

local function assist()
  while true do
    acdream.wait(0.25)
    local foe = foe_to_fight()
    if foe then
      acdream.take_turn()
      while foe do
        local worked, reason = fight(foe)
        if not worked and not (acdream.object(foe.id) or { is_dead = true }).is_dead then
          shunned[foe.id] = acdream.now() + 15
          print(("You stop fighting %s: %s."):format(foe.name, reason))
        end
        foe = foe_to_fight()
      end
      acdream.run("toggle-combat off")
    end
    for id, time in pairs(shunned) do
      shunned[id] = time > acdream.now() and time or nil
    end
  end
end

local help = "/assist NAME fights what they fight. /assist me only defends. /assist with SPELL, with weapon, or off."
local function act(text)
  local means = text:match("^with%s+(.+)$")
  if means then
    settings.spell = means:lower() ~= "weapon" and means or nil
    acdream.save(settings)
    return print("You will fight with " .. (settings.spell or "your weapon") .. ".")
  elseif text:lower() == "off" then
    leader = nil
    return acdream.cancel(title)
  elseif text == "" then
    return false, "write " .. help
  end
  local worked, reason = acdream.job(title, assist)
  leader = worked and text or leader
  return worked, reason
end

acdream.command("assist", help, act)
acdream.on("automation", function()
  if leader then
    acdream.job(title, assist)
  end
end)

acdream.panel({
  { text = "Fight what this player fights:" },
  { field = "A name, then Enter", action = act },
  { text = "Fight with:" },
  { field = 'A spell, or "weapon"', action = function(text) return act("with " .. text) end },
  { button = "Only defend myself", action = function() return act("me") end },
  { button = "Stop", action = function() return act("off") end },
})
