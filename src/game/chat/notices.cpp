// Words for the numbers by which a server refuses or reports. ACE: WeenieError and
// WeenieErrorWithString. The meanings are ACE's, and the sentences are ours.
#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

namespace acdream::game {
namespace {

/// In a wording, it stands for the text that came with the code: a name, a skill or a number.
constexpr char argument_mark = '%';

struct Wording {
    std::uint32_t code;
    std::string_view text;
};

constexpr auto wordings = std::to_array<Wording>({
    // Moving and acting.
    {0x0002, "The server could not make sense of that."},
    {0x0007, "That cannot be done, because it has no such motion."},
    {0x0008, "That is not in the world."},
    {0x000B, "That cannot move."},
    {0x000F, "That is the wrong kind of thing."},
    {0x001D, "You are too busy."},
    {0x0024, "You cannot jump while in the air."},
    {0x0026, "The server does not know that command."},
    {0x0036, "That was cancelled."},
    {0x0037, "It is no longer there."},
    {0x0038, "There is no such thing here."},
    {0x0039, "You cannot get there."},
    {0x003A, "You cannot do that while dead."},
    {0x003C, "A teleport has ended that."},
    {0x003D, "You charged too far."},
    {0x003E, "You are too tired."},
    {0x003F, "Leave combat before you crouch."},
    {0x0040, "Leave combat before you sit."},
    {0x0041, "Leave combat before you lie down."},
    {0x0042, "Leave combat before you gesture."},
    {0x0043, "Your body has no such motion."},
    {0x0044, "Stand still before you gesture."},
    {0x0045, "You are doing too many things at once."},
    {0x0047, "You cannot move like that."},
    {0x0048, "Stand up before you jump."},
    {0x0049, "You carry too much to jump."},
    {0x004A, "You have died by your own hand."},
    {0x048F, "Answer the last question first."},
    {0x0498, "You have moved too far."},
    {0x04EB, "You cannot do that while in the air."},
    {0x0526, "You think better of it."},
    {0x0550, "That is too far away."},
    {0x054D, "Somebody else is using the %."},
    {0x055D, "That works only once you have left the Training Academy."},
    // Items, gifts and trade.
    {0x001E, "% is too busy to accept gifts."},
    {0x0029, "That cannot be moved."},
    {0x002A, "You cannot carry that much."},
    {0x002B, "% cannot carry any more."},
    {0x03EE, "Open the container first."},
    {0x03EF, "% is not accepting gifts now."},
    {0x03F0, "It does not go there."},
    {0x03F2, "There is no room there."},
    {0x03F3, "Something else is worn there."},
    {0x0420, "Your level is too low."},
    {0x0426, "That item cannot leave you."},
    {0x0427, "Only stacks of one kind can be joined."},
    {0x0439, "Some of those items are no longer to be had."},
    {0x043E, "It is too soon since you last did this quest."},
    {0x043F, "You have done this quest as often as you may."},
    {0x0445, "There is a quest to finish before you may take that."},
    {0x0446, "It is too long since you did this quest."},
    {0x044C, "That player is not open to trade."},
    {0x044E, "You are too far apart to trade."},
    {0x044F, "One of you is in another trade."},
    {0x0451, "The trade is over."},
    {0x0453, "That item is on offer in a trade."},
    {0x0455, "Leave combat before you trade."},
    {0x0468, "Your skill is too low."},
    {0x046A, "% does not know what to do with that."},
    {0x04BE, "That is not yours."},
    {0x04CD, "That was not accepted."},
    {0x04CE, "% is busy. Try again in a moment."},
    {0x04CF, "% cannot accept a stack."},
    {0x0506, "Finish your trade first."},
    {0x0529, "The trade is done."},
    {0x0584, "You already have as many of those as you may."},
    {0x0585, "Your people can wear only what is made for them."},
    {0x0586, "That was made for another people."},
    {0x058D, "That item is not for you."},
    {0x0594, "Something is wrong with that contract."},
    // Locks, healing and crafting.
    {0x0435, "Your work comes to nothing."},
    {0x0436, "That could not be made."},
    {0x0437, "You, or one of the two items, lack something that this recipe needs."},
    {0x043A, "Leave combat and stand still before you craft."},
    {0x043B, "Train that craft first."},
    {0x04AF, "It is not locked."},
    {0x04B0, "That has no lock which this can work."},
    {0x04B1, "Close it before you turn its lock."},
    {0x04B2, "That is the wrong key."},
    {0x04B4, "Train Lockpick first."},
    {0x04BD, "That salvaging tool is not yours."},
    {0x04C3, "What is on offer in a trade cannot be salvaged."},
    {0x04FC, "Train Healing first."},
    {0x04FE, "A kit can heal only a player."},
    {0x04FF, "% needs no healing."},
    {0x052A, "You need a salvaging tool for that."},
    // Magic and missiles.
    {0x03F9, "Your shot goes wrong."},
    {0x03FC, "That spell cannot be cast like that."},
    {0x0400, "You lack a component of that spell."},
    {0x0401, "You have too little mana for that spell."},
    {0x0402, "The spell fizzles out."},
    {0x0407, "That spell works only indoors."},
    {0x0408, "That spell works only outdoors."},
    {0x042C, "Choose a target first."},
    {0x04C6, "Only a character who is % can wake that item's magic."},
    {0x04C8, "That item holds too little mana."},
    {0x04C9, "That item's magic needs more % than you have."},
    {0x04CB, "That item's magic needs % specialised."},
    // Portals and recalls.
    {0x043D, "That portal cannot be tied to."},
    {0x045C, "That portal is closed to player killers."},
    {0x045D, "That portal is only for player killers."},
    {0x0474, "That portal opens once you have finished a quest."},
    {0x049E, "Use a lifestone first, to have one to return to."},
    {0x04A3, "Tie yourself to a portal first, to have one to return to."},
    {0x04A4, "The portal does not appear."},
    {0x04A5, "Tie yourself to a portal first, to have one to summon."},
    {0x04A7, "You have been teleported too recently."},
    {0x04A8, "That portal is only for advocates."},
    {0x04AA, "That portal is closed to players."},
    {0x04AB, "Your level is too low for that portal."},
    {0x04AC, "Your level is too high for that portal."},
    {0x04AD, "That portal cannot be recalled to."},
    {0x04AE, "That portal cannot be summoned."},
    {0x04C4, "That portal is only for the house's guests."},
    {0x04F3, "That portal is closed to PK Lite players."},
    {0x0554, "That portal is only for accounts that have Throne of Destiny."},
    {0x058F, "That portal is only for Olthoi."},
    {0x0590, "That portal is closed to Olthoi."},
    {0x0591, "Work off your vitae before you take that portal."},
    {0x0592, "That portal is closed until your account is two weeks old."},
    // Skills and augmentations.
    {0x04D0, "Your skill stays as it was."},
    {0x04D1, "That works only if % is trained, and not specialised."},
    {0x04D2, "Specialising % takes more skill credits than you have."},
    {0x04D4, "You have no training in % to give up."},
    {0x04D5, "Take off whatever needs % before you lower it."},
    {0x04D6, "% is now specialised."},
    {0x04D7, "% is now trained, and no longer specialised."},
    {0x04D8, "% is no longer trained."},
    {0x04D9, "% must stay trained, but you have its experience back."},
    {0x04DA, "Specialising % would put too many of your credits in specialised skills."},
    {0x0557, "You have had that augmentation as often as you may."},
    {0x0558, "You have had that kind of augmentation as often as you may."},
    {0x0559, "That augmentation costs more unspent experience than you have."},
    {0x055A, "%"},
    {0x055B, "You now have the augmentation %."},
    {0x055C, "An augmentation keeps % trained, but you have its experience back."},
    // Player killing.
    {0x0051, "You cannot harm %, since you are no player killer."},
    {0x0052, "You cannot harm %, who is no player killer."},
    {0x0053, "You cannot harm %, who is another kind of player killer."},
    {0x0054, "A house's barrier stands between you and %."},
    {0x04CC, "It is too soon after your fight with another player."},
    {0x04EC, "Wait until you have recovered from being killed by a player."},
    {0x04ED, "An advocate cannot become a player killer."},
    {0x04F0, "You have killed too lately to give up being a player killer."},
    {0x04F1, "Your respite is over, and you are a player killer again."},
    {0x04F2, "After that death, you are no player killer for a while."},
    {0x04F6, "% is no player killer, and cannot harm you."},
    {0x04F7, "% cannot harm you, since you are no player killer."},
    {0x04F8, "% is another kind of player killer, and cannot harm you."},
    {0x04F9, "A house's barrier shields you from %."},
    {0x0502, "Your lifestone shields you from that attack."},
    {0x0504, "You are no longer a player killer."},
    {0x0507, "Only one who is no player killer can take up PK Lite."},
    {0x0508, "You now play PK Lite."},
    {0x055F, "That command is only for player killers."},
    {0x0560, "That command is only for PK Lite players."},
    // Chat, fellowships and allegiances.
    {0x040B, "You have a patron already."},
    {0x0410, "Your levels do not allow that oath."},
    {0x0414, "You belong to no allegiance."},
    {0x0417, "That player is not open to joining a fellowship."},
    {0x041D, "Only the fellowship's leader can do that."},
    {0x041E, "The fellowship has no room for more."},
    {0x0423, "That channel is closed to you."},
    {0x048E, "That player is not open to taking vassals."},
    {0x04DB, "That player would rather not join."},
    {0x04E7, "Give up your mansion before you swear to a patron."},
    {0x050B, "Any member of % may now recruit."},
    {0x050C, "Only the leader of % may now recruit."},
    {0x050D, "% now leads the fellowship."},
    {0x050E, "You have made % the fellowship's leader."},
    {0x050F, "You belong to no fellowship."},
    {0x0518, "% cannot join, because the fellowship is locked."},
    {0x0519, "You cannot join, because the fellowship is locked."},
    {0x051B, "You now hear the % channel."},
    {0x051C, "You no longer hear the % channel."},
    {0x051D, "This server has global chat."},
    {0x051F, "Your message was not delivered: %"},
    {0x0528, "A locked fellowship cannot be opened."},
    {0x052B, "That person is not available."},
    {0x0535, "Your rank in the allegiance does not allow that."},
    {0x054C, "Your allegiance has not chosen a hometown."},
    {0x055E, "%"},
    // Houses and hooks.
    {0x045F, "You have no house."},
    {0x0460, "You have a house already."},
    {0x0462, "The rent could not be paid."},
    {0x0469, "This house has no more hooks that you may use."},
    {0x047F, "That command is only for a house's owner."},
    {0x0480, "Your monarch has neither a mansion nor a villa."},
    {0x0481, "Your monarch's house is neither a mansion nor a villa."},
    {0x0482, "Your monarch is not letting the allegiance into the mansion."},
    {0x0488, "This house is only for those above level %."},
    {0x048A, "This house is only for a monarch."},
    {0x048B, "This house is only for those above allegiance rank %."},
    {0x04E8, "The % does nothing on a hook, and only its owner can take it down."},
    {0x04E9, "The % does nothing on a hook. Say \"@house hooks on\" to take it down."},
    {0x04EA, "The % works only on a house's hook."},
    {0x0510, "Your house may hold no more % on its hooks."},
    {0x0512, "That was the last hook that you may use."},
    {0x0513, "You may use another hook now."},
    {0x0514, "That is as many % as your hooks may hold."},
    {0x0515, "Your hooks may hold more % now."},
    {0x0516, "That hook is closed to you."},
    {0x0532, "You bought a house too recently to buy another."},
    {0x054E, "Nothing on that hook can be used, and only the house's owner can open it."},
    {0x0564, "That command is only for the character who owns the house."},
    // Olthoi players.
    {0x0587, "An Olthoi can do nothing with that."},
    {0x0588, "That lifestone will not serve an Olthoi."},
    {0x0589, "The vendor will not deal with an Olthoi."},
    {0x058A, "% is too afraid of you."},
    {0x058B, "An Olthoi joins no fellowship."},
    {0x058C, "An Olthoi swears to no patron."},
    {0x0593, "An Olthoi can recall only to a lifestone or an arena."},
});

std::string filled_in(std::string_view wording, std::string_view argument) {
    std::string text{wording};
    const std::size_t mark = text.find(argument_mark);
    if (mark != std::string::npos) {
        const std::string_view stand_in = mark == 0 ? "That one" : "that";
        text.replace(mark, 1, argument.empty() ? stand_in : argument);
    }
    return text;
}

} // namespace

std::string notice_text(std::uint32_t code, std::string_view argument) {
    for (const Wording& wording : wordings) {
        if (wording.code == code) {
            return filled_in(wording.text, printable(trim(argument)));
        }
    }
    log::info("the server gave notice 0x{:04X}, for which there are no words", code);
    return std::string{trim(fmt::format(
        "The server sent a notice that acdream has no words for. {}", printable(argument)))};
}

} // namespace acdream::game
