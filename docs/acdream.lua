---@meta
-- Generated: build/bin/acdream-tool plugin-annotations > docs/acdream.lua

acdream = {}

---A line of chat.
---@class ChatLine
---@field text string As the chat shows it.
---@field kind string speech, tell, fellowship, combat, magic or other.
---@field speaker string? Another player who said it.

---Where a player is, in an object's coordinates.
---@class Move
---@field id integer
---@field x number
---@field y number
---@field z number
---@field is_teleport boolean By a portal, a recall or a death.

---Gives a command, and waits for its end. Give a line as a script has it, or the command's name and then each argument. An object's id can stand for its name. A line that begins with a slash is read as in chat, and so can be another plugin's command.
---@param command string
---@param ... string|number
---@return boolean worked
---@return string? reason
function acdream.run(command, ...) end

---Lets time pass, for a frame at least. It ends this function's turn, as `plugin do` does.
---@param seconds number
function acdream.wait(seconds) end

---The time since the character entered the world.
---@return number seconds
function acdream.now() end

---Calls the handler at each such event.
---@param event string
---@param handler function
---@overload fun(event: "chat", handler: fun(details: ChatLine))
---@overload fun(event: "arrive", handler: fun(details: nil))
---@overload fun(event: "move", handler: fun(details: Move))
---@overload fun(event: "death", handler: fun(details: nil))
---@overload fun(event: "experience", handler: fun(details: integer))
---@overload fun(event: "automation", handler: fun(details: nil))
---@overload fun(event: "leave", handler: fun(details: nil))
function acdream.on(event, handler) end

---Runs a function beside this one.
---@param work function
function acdream.spawn(work) end

---The same for work that acts by itself, in place of any job with that title. The screen shows the title. If the work returns false and a reason, the player is told.
---@param title string
---@param work function
---@return boolean worked
---@return string? reason
function acdream.job(title, work) end

---Ends the job with that title.
---@param title string
function acdream.cancel(title) end

---Waits until no other function that asked for a turn has one. Take one before a row of commands that another plugin must not break into.
function acdream.take_turn() end

---A creature, an item or any other thing.
---@class Object
---@field id integer The server's number for it.
---@field name string With its material.
---@field class string One of the [classes](#classes), such as monster or door.
---@field x number? Metres east of the world's corner, if it stands in the world.
---@field y number? Metres north.
---@field z number? Metres up.
---@field distance number? Metres from the character.
---@field target integer? Whom the server has it chase or turn to, if it does.
---@field is_foe boolean A creature that can be attacked.
---@field is_dead boolean A creature that has fallen.
---@field is_solid boolean An open door is not.
---@field count integer Of its stack.
---@field value integer? In pyreals.
---@field uses integer? What is left of a kit, or the units in a bag of salvage.
---@field material integer? The game's number for it.
---@field container integer? The pack, chest or corpse that it is in.
---@field is_worn boolean Or wielded.
---@field hand string? left or right, if it is held in one.
---@field is_locked boolean By the player, so that it cannot be lost.

---The player's character. It has an Object's fields too.
---@class Character: Object
---@field level integer
---@field experience integer All that it has earned.
---@field to_next_level integer? The experience that is missing.
---@field health integer
---@field stamina integer
---@field mana integer
---@field max_health integer
---@field max_stamina integer
---@field max_mana integer
---@field is_in_combat boolean In a fighting stance.
---@field is_teleporting boolean Or not yet shown after an arrival.
---@field selection integer? The id of what is selected.

---A spell that the character can cast.
---@class Spell
---@field id integer
---@field name string
---@field school string War, Life, Item, Creature or Void.
---@field category integer All levels of a spell share it.
---@field power integer Of one category, the greatest takes effect.
---@field mana integer The most that it costs.
---@field seconds number? How long it lasts.
---@field is_helpful boolean
---@field is_recall boolean It teleports.
---@field target string none, self, creature, item or portal.
---@field chance number From 0 to 1, that it does not fizzle.

---A spell that is on the character.
---@class Enchantment
---@field id integer Of its spell.
---@field name string
---@field category integer
---@field power integer
---@field seconds number? What is left. One that an item keeps up has none.
---@field is_helpful boolean
---@field is_overridden boolean

---The player's character, as it is now.
---@return Character character
function acdream.character() end

---What is in sight, nearest first: all, or those of one class within so many metres.
---@param class string?
---@param within number?
---@return Object[] objects
function acdream.objects(class, within) end

---One object.
---@param id integer
---@return Object? object
function acdream.object(id) end

---All that the character wears and carries.
---@return Object[] items
function acdream.items() end

---What is in the open chest or corpse, its id, and whether the server has yet described all that it listed.
---@return Object[]? items
---@return integer? id
---@return boolean? is_whole
function acdream.opened() end

---What the open shop sells, and its keeper.
---@return Object[]? wares
---@return Object? vendor
function acdream.shop() end

---Asks the server about an object, and waits. It gives what Examine would show.
---@param id integer
---@return string[]? lines
function acdream.appraise(id) end

---An attribute, a vital's maximum or a skill, such as "War Magic".
---@param name string
---@return integer? buffed
---@return integer? base
function acdream.stat(name) end

---The known spells: all, or those of one category.
---@param category integer?
---@return Spell[] spells
function acdream.spells(category) end

---What is missing to cast the spell with that id.
---@param spell integer
---@return string[] components
function acdream.lacks(spell) end

---The spells that are on the character.
---@return Enchantment[] enchantments
function acdream.enchantments() end

---A step of a way, in an object's coordinates.
---@class Place
---@field x number
---@field y number
---@field z number

---Looks for a walk to a point within 300 m, as if all doors were open, and waits. It tries some 1,000 square metres, and no jump or drop. If it cannot reach that height, it gives a way to a floor above or below.
---@param x number
---@param y number
---@param z number?
---@return Place[]? places
function acdream.way(x, y, z) end

---A line of a panel. Give one of the first five.
---@class Row
---@field text string? Words to show.
---@field button string? A button's caption.
---@field checkbox string? The caption of a box to tick.
---@field bar string? The caption of a bar.
---@field field string? The hint in a field for a line of text.
---@field value boolean|number? Whether a box is ticked, or a bar's share from 0 to 1.
---@field action function? Called at a click. A box gives it the new value, and a field its text at Enter. It can fail as a command does.

---Adds /name to chat, /help and Tab. The handler is given the rest of the line. To fail, it returns false and the reason.
---@param name string
---@param help string
---@param handler function
function acdream.command(name, help, handler) end

---Sets what the plugin's page of the Plugins panel shows. Call it again to change that.
---@param rows Row[]
function acdream.panel(rows) end

---What a loot profile says of an item.
---@class Verdict
---@field action string leave, keep, keep up to, salvage, sell, read, or user 1 to 5. For appraise, call `appraise` and ask again at once.
---@field why string The rule that matched, in words.
---@field count integer? How many to keep.
---@field band integer? Bags of salvage of one material and band may be joined.

---A route.
---@class Route
---@field kind string once, loop, back and forth, or follow.
---@field leader string? Whom to follow.
---@field points Point[]

---A step of a route.
---@class Point
---@field kind string place, pause, chat, vendor, portal or talk. One that is read may also be checkpoint, recall, jump or old portal.
---@field x number As an Object has them.
---@field y number
---@field z number
---@field text string? A line for chat, or the name of the thing to use.
---@field id integer? Of a spell or an object.
---@field seconds number? Of a pause, or of a jump's charge.
---@field heading number? Of a jump, in degrees.
---@field walks boolean? Into a jump.

---What this plugin last saved for this character, or an empty table.
---@return table settings
function acdream.load() end

---Keeps up to 1 MB of text, numbers, booleans and tables for this character. Functions are left out.
---@param settings table
function acdream.save(settings) end

---What this plugin has saved for each of the player's characters.
---@return table[] settings
function acdream.load_all() end

---The name that the server gives itself.
---@return string name
function acdream.world() end

---The loot profiles that the player has.
---@return string[] names
function acdream.profiles() end

---The routes that the player has.
---@return string[] names
function acdream.routes() end

---Reads a loot profile from the player's `loot` folder, for `judge`.
---@param name string
---@return boolean worked
---@return string? reason
function acdream.use_profile(name) end

---What that profile says of an item or a ware.
---@param id integer
---@return Verdict verdict
function acdream.judge(id) end

---Reads a route from the player's `routes` folder.
---@param name string
---@return Route|false route
---@return string? reason
function acdream.route(name) end

---Writes a Route there. It replaces no file.
---@param name string
---@param route table
---@return boolean worked
---@return string? reason
function acdream.save_route(name, route) end
