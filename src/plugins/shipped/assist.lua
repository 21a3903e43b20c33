-- Fights the monster that a leader fights, and any that comes for either of you.
local named = require("named")
local title = "Assisting"
local reach = 40 -- metres
local least_pause = 15 -- seconds that a foe is left alone after a fight that came to nothing

local settings = acdream.load()
local leader -- A name, or "me".
local shunned = {} -- Until when a foe that could not be reached is left alone, by its id.
local assailant -- The id of the last foe that went for you.

local function foe_to_fight()
  local me = acdream.character()
  local friend = named.player(leader, reach) or {}
  local attacker
  for _, foe in ipairs(me.is_dead and {} or acdream.objects("monster", reach)) do
    if foe.is_foe and not foe.is_dead and acdream.now() > (shunned[foe.id] or 0) then
      if foe.id == friend.target then
        return foe
      end
      local is_hostile = foe.id == assailant or foe.target == me.id or (foe.target and foe.target == friend.id)
      attacker = attacker or is_hostile and foe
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
        local began_at = acdream.now()
        local worked, reason = fight(foe)
        if not worked and not (acdream.object(foe.id) or { is_dead = true }).is_dead then
          -- As long again as it took, or two such foes would keep us here by turns.
          shunned[foe.id] = 2 * acdream.now() - began_at + least_pause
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

-- A server does not say whom a foe shoots or casts at, but the chat names who went for you.
acdream.on("chat", function(line)
  local is_at_me = line.text:find("%f[%a]you%f[%A]") or line.text:find(" hits your ")
    or line.text:find("^You evade") or line.text:find("^You resist")
  if leader and is_at_me and (line.kind == "combat" or line.kind == "magic") then
    for _, foe in ipairs(acdream.objects("monster", reach)) do
      if not foe.is_dead and line.text:find(foe.name, 1, true) then
        assailant = foe.id
        return
      end
    end
  end
end)

local function choose_means(means)
  if means:lower() ~= "weapon" and not named.spell(means) then
    return false, ('you know no spell named "%s"'):format(means)
  end
  settings.spell = means:lower() ~= "weapon" and means or nil
  acdream.save(settings)
  print("You will fight with " .. (settings.spell or "your weapon") .. ".")
end

local function choose_leader(name)
  if name:lower() == "off" then
    leader = nil
    acdream.cancel(title)
    return print("You assist nobody.")
  end
  local worked, reason = acdream.job(title, assist)
  if worked then
    leader = name
    local is_known = name:lower() == "me" or named.player(leader, reach)
    print(("You assist %s%s."):format(name:lower() == "me" and "yourself" or name, is_known and "" or ", once in sight"))
  end
  return worked, reason
end

local show

local function act(text)
  if text == "" then
    return false, "name a player, or type /assist me"
  end
  local means = text:match("^with%s+(.+)$")
  local worked, reason = (means and choose_means or choose_leader)(means or text)
  show()
  return worked, reason
end

function show()
  acdream.panel({
    { text = "Assisting: " .. (leader or "nobody") },
    { field = "A player's name", action = act },
    { text = "With: " .. (settings.spell or "your weapon") },
    { field = "Spell, or weapon", action = function(text) return act("with " .. text) end },
    { button = "Only defend", action = function() return act("me") end },
    { button = "Stop", action = function() return act("off") end },
  })
end

acdream.command("assist", "/assist NAME fights what they fight. /assist me only defends. Also: with SPELL, with weapon, off.", act)
acdream.on("automation", function()
  if leader then
    acdream.job(title, assist)
  end
end)
show()
