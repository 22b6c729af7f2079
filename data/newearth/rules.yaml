# What /rules says, and the source of docs/rulings.md: run `make docs` after a change.
# bot/rules/newearth/topics.py describes the fields. Each `chart` and {figure} is taken from the rules
# themselves, by bot/ui/newearth/charts.py. The manual prints a ruling without its topic's text, so
# write each one to stand alone.

# Explained at the foot of any topic that uses one.
shorthand:
  d%: a roll from 00 to 99.
  1d: one ten-sided die, read 0 to 9 on a table and 1 to 10 as an amount.
  AR: armour rating, the wounds stopped from each hit.
  EM: the Earth Master, who runs the game.

chapters:
  Rolls:
    Rolling for success:
      also: [checks, d%, percentile, skill roll, stat roll, rating, equal roll]
      text: >-
        Roll d%, which runs from 00 to 99, and add every modifier. You succeed if the total is **under** your stat or
        skill, so low is good and 00 is the best roll there is. Try `/roll dodge`, or `/odds dodge` for your chances.
      house:
        equal_succeeds: A total that equals the rating fails, so a rating of 40 is a 40% chance.
      see: [Bonuses and penalties, Criticals and fumbles, Untrained skills]
    Bonuses and penalties:
      also: [modifiers, bonus, penalty, difficulty, stacking]
      text: >-
        A modifier is added to the dice. That makes **a plus a penalty** and a minus a bonus. The EM sets one for a
        task that is unusually hard or easy: `/roll climbing+10`.
      rulings:
        - "+15 and +15% both mean 15 points on the roll."
        - "Modifiers add up without limit, but one trait never counts twice."
      see: [Combat modifiers, Criticals and fumbles]
    Criticals and fumbles:
      also: [critical, crit, critical success, fumble, botch, natural 99, natural 00]
      text: >-
        Your critical number is a tenth of the rating, rounded down, and your fumble number is 90 more than that: 4 and
        94 for a rating of 45. A natural 00 is always a critical and a natural 99 always a fumble. Combat, magic and
        psi say what follows from each; anywhere else, the EM does.
      rulings:
        - "Landing exactly on the critical or fumble number counts."
        - "Halving or raising a rating moves both numbers with it."
      house:
        natural_criticals: Criticals and fumbles go by the total, so a big penalty makes a fumble likelier.
      see: [Critical hit table, Fumble table]
    Stats and skills:
      also: [stats, skills, attributes, Strength, Agility, Physical Endurance, Intelligence, Mental Endurance,
             Persuasion, Popularity, Appearance, Luck, Inner Strength, Occult Endurance]
      text: >-
        Each is a rating to roll under. Everyone has the same twelve stats: {stats}. Strength and Agility change your
        damage, and Physical Endurance sets your stun and how fast you heal.
      rulings:
        - "Luck, Popularity, Inner Strength and Occult Endurance have no rules of their own. They matter when the EM asks for a roll."
      see: [Untrained skills, Damage adjustment, Stun, Intuition]
    Untrained skills:
      also: [unskilled]
      text: You can try a skill that is not on your sheet, or the EM may let you use a stat.
      rulings:
        - "A skill that you lack has a rating of 0: it takes a 00 or a bonus to succeed, and 90 or more fumbles."
      see: [Jack-of-all-trades]
    Rolling 1d:
      also: [1d, 2d, d10]
      text: 1d is one ten-sided die, and 2d is the sum of two.
      rulings:
        - "On a table, 1d reads 0 to 9. As an amount of days, stun, healing or initiative, it reads 1 to 10."
        - "A modifier that would carry a roll off a table stops at the first or last row."
    Trait rolls:
      also: [advantages, disadvantages, fear, willpower, flat chance]
      text: >-
        Advantages and disadvantages apply by themselves, and show by name in a roll's working. Roll one that calls
        for it by name: `/roll greed`. For one that depends on circumstances, say what they are:
        `/roll mental endurance against:fear`.
      rulings:
        - "A flat chance, such as Danger Sense's, takes no modifiers and is never a critical or a fumble."
        - "Fear and willpower are rolled on Mental Endurance."
        - "The bot reminds you of your character's nature and leaves the acting to you. Only Berserk takes over."
        - "Where two sample sheets give one trait different numbers, both versions exist, told apart in brackets."
    Opposed rolls:
      also: [contest, versus]
      text: The EM sets two characters against each other with `/em check` and its `versus` option.
      ours:
        - "Both sides roll, and the better result wins: critical, success, failure, fumble. Between equal results, the one further under its rating (or less far over) wins."
    Reaction rolls:
      also: [reaction, first impression]
      text: >-
        Many traits change how people take to you. `/roll reaction` adds them up, and its `against` option says who
        you are meeting.
      ours:
        - "The book never says what a reaction roll is. Here it is 1d plus modifiers, from 0 (friendly) to 9 (hostile), for the EM to interpret."
      see: [Reputation, Paranoia]
    Sample characters:
      also: [samples, pregens, Survivalist, Mage, Tech, Pugilist, Diplomat, Cleric, Rogue, Officer, Scholar,
             Entrepreneur, Entertainer]
      text: The book has no rules for building a character. Take one of these with `/character new`, and edit it freely.
      chart: samples
    Earth Master:
      also: [EM, GM, game master]
      text: >-
        The EM runs the game: plays everyone else, sets modifiers and settles whatever the rules leave open. A server
        manager names one with `/campaign em`.
      see: [House rules]
    House rules:
      also: [options, variants]
      text: The EM can switch five rulings for a campaign with `/campaign rules`. All start off.
      chart: house rules

  Combat:
    Combat order:
      also: [combat, fight, round, turn, declare, resolve, end of combat]
      text: |-
        Roll initiative once. Then, each round:
        1. Everyone **declares** an action, highest initiative first.
        2. The actions **resolve** in the opposite order, lowest first.
        3. An attack that succeeds meets a defence, and the two results decide the damage.
        Rounds go on until nobody is left to oppose you.
      rulings:
        - "You have one action a round. Defences and free attacks do not use it up."
        - "A fight ends when only one side can act, but not while anyone is bleeding or berserk. The EM can always end it."
      ours:
        - "A round, also called a turn, lasts {round}."
        - "If your target drops before you act, your attack moves to another foe."
      house:
        declare_in_any_order: Declarations are revealed in initiative order. Make yours early and it stays private, and changeable, until then.
      see: [Initiative, Attacking, Defending, Combat effects]
    Initiative:
      also: [turn order, ties, joining late]
      text: >-
        Roll 1d and add your initiative value, once for the whole fight. **Low is fast**: you hear everyone else's
        plans before you declare, and you act before they do.
      rulings:
        - "No sheet prints an initiative value, so yours is that of the weapon in your hand as the fight begins. Changing weapons later does not move you."
      ours:
        - "Empty hands have initiative 0, unless your sheet lists an unarmed attack."
        - "On a tie the higher Agility acts first. If that ties too, one toss settles it for the fight."
        - "A latecomer rolls initiative on arrival and starts acting the round after."
    Attacking:
      also: [attack, to hit, melee, ranged, changing weapons, weapon in hand]
      text: >-
        Roll the weapon's skill, or Hand to Hand with no weapon. A failure misses and a fumble goes to the fumble table.
        A success or a critical lets the target defend. `/attack` declares one.
      rulings:
        - "Hand to Hand, Martial Arts, Short Blade, Long Blade, Blunt and Whip are melee skills. Every other weapon is ranged."
        - "An attack has one target, even with a grenade. The EM can hurt others with `/em damage`."
      ours:
        - "You hold the weapon you used last, or at first the one at the top of your sheet. Drawing another costs no action."
      see: [Aiming, Combat modifiers, Defending, Damage, Fumble table]
    Aiming:
      also: [called shot, targeting, head shot]
      text: Name a part of the body and a hit lands there, at a price on the roll.
      chart: aiming
      rulings:
        - "Aiming is optional. An unaimed hit lands at random and takes no penalty, wherever that is."
        - "Aiming at the head is a long shot: with skill 30, it is {head_hits} to hit and {head_fumbles} to fumble."
      see: [Hit location table, Wounds]
    Combat modifiers:
      also: [modifier table]
      text: These are added to the roll, so each is a penalty.
      chart: modifiers
      see: [Two weapons, Movement, Defending, Darkness]
    Two weapons:
      also: [dual wield, off hand, handedness, left-handed]
      text: >-
        Fighting with a weapon in each hand costs {two_alike} if they are alike and {two_unlike} if not. Your off hand
        costs {off_hand}. Use the `second_weapon` and `off_hand` options of `/attack`.
      rulings:
        - "Two weapons make two attacks. Both take the two-weapon penalty, and the second takes the off hand's as well."
      ours:
        - "Characters are right-handed unless their sheet says otherwise."
      see: [Ambidexterity]
    Movement:
      also: [moving target, move, flee, surrender, range, cover]
      text: Shooting at a moving target costs {moving}. `/act` lets you move, flee or surrender.
      rulings:
        - "There is no map: distance and cover are for the EM to judge."
        - "Declaring that you move or flee makes you a moving target for every ranged attack that round. Dodging does not."
      ours:
        - "Someone who flees gets away at the end of the round, if still standing."
    Shots and reloading:
      also: [ammo, ammunition, reload, magazine]
      text: A weapon holds its listed shots, and reloading takes its listed turns. Use `/act reload`.
      rulings:
        - "Every attack spends one shot, hit or miss. There is no burst fire."
      ours:
        - "Spare ammunition never runs out, and a gun with no reload time takes 2 turns. An interrupted reload carries on where it stopped."
        - "Guns are full again after a fight. Thrown weapons are gone until you gather them with `/act reload`."
    Unarmed combat:
      also: [hand to hand, punch, fists, bare hands]
      text: A bare-handed blow starts from 0 stun with Hand to Hand and 1 stun with Martial Arts, before Strength.
      rulings:
        - "A weapon such as brass knuckles replaces the bare-handed damage; it does not add to it."
        - "With empty hands you use the better of Hand to Hand and Martial Arts."
      see: [Damage adjustment, Martial Arts]
    Free attacks:
      also: [counterattack, riposte]
      text: You get one, at once, when you critically dodge an ordinary hit, or when an attacker's fumble leaves an opening.
      rulings:
        - "A free attack is unaimed and uses the weapon in your hand. It spends a shot, can be defended, and you may pass it up."
      ours:
        - "Free attacks can lead to more free attacks, up to {chain} deep."
    Surprise:
      also: [ambush, from behind, rear attack]
      text: The EM names a surprised side with `/combat begin`, or sets an ambush with `/combat start`.
      ours:
        - "The surprised can neither act nor defend in the first round. Alertness, Danger Sense and Peripheral Vision each give a chance to escape that."
        - "Being attacked from behind is a condition, set with `/em condition`, whose modifier falls on your defences."
      see: [Peripheral Vision, Danger Sense, Alertness]
    Darkness:
      also: [light, sunlight, scene]
      text: The EM sets the light with `/em scene`. Direct sunlight matters only to albinos.
      ours:
        - "The EM chooses the penalty for darkness. It falls on attacks, defences and rolls made against darkness."
      see: [Night Vision, Albinism]

  Defence:
    Defending:
      also: [defence, defense, halved defence, already acted, waiting]
      text: >-
        When an attack on you succeeds, you can dodge, parry or block it. Your rating is **halved** in a round in which
        you attack, and the roll takes {acted} once you have acted.
      rulings:
        - "You may take the hit without defending, which counts as a failed defence. With a low rating that is often wise, as a fumble doubles the damage."
        - "Waiting is not an action, so it adds no {acted} to a defence."
        - "Every attack can be defended once, however many come, and you know first whether it is a critical."
      ours:
        - "You cannot defend while unconscious, berserk, surprised, immobilised or off balance."
      house:
        one_defence_penalty: Declaring an attack halves your defences for that round, and once you have acted they take {acted} as well.
      see: [Dodge, Parry, Block, Combat effects]
    Dodge:
      also: [evade, knocked down, prone]
      text: Get out of the way. It is the one defence that works against ranged attacks as well as melee.
      chart: dodge
      rulings:
        - "A critical hit against an ordinary dodge does normal damage, with no second dodge and no table."
        - "Getting up from a knock-down takes your next action. You can still defend from the ground."
      see: [Defending, Free attacks]
    Parry:
      also: [deflect]
      text: >-
        Catch an armed melee attack or Martial Arts on your weapon, whose structure comes off the damage. Parrying with
        anything but a melee weapon takes {odd_parry}.
      chart: parry
      rulings:
        - "You need a weapon in hand to parry. Fists and brass knuckles count as unarmed, so they cannot be parried."
        - "You can parry with brass knuckles, but they take the {odd_parry}."
      see: [Defending, Weapon structure]
    Block:
      text: Take a melee attack, armed or not, on your body to soften it.
      chart: block
      rulings:
        - "A blocked hit lands where it would have landed anyway."
        - "When a critical block turns half the damage back, the attacker has no defence, though armour helps."
      see: [Defending]
    Combat effects:
      also: [attack vs defence, effects chart]
      text: >-
        The attack's result and the defence's together decide what a hit does. With no defence, or a failed one, a hit
        does normal damage and a critical hit adds a roll on its table. Each defence lists the rest.
      rulings:
        - "A critical hit rolls on its table only where the chart says so. A fumbled dodge or parry doubles the damage instead."
      see: [Dodge, Parry, Block, Critical hit table]
    Weapon structure:
      also: [structure, breakage, broken weapon, chipped]
      text: >-
        Structure is how much a parrying weapon can stop. Parrying more damage than that chips it, taking 1 structure
        for good, and at 0 it breaks.
      rulings:
        - "Whether a parry chips a weapon is judged after any doubling, and before structure comes off the damage."
      ours:
        - "The book gives no weapon a structure. Here it is counted in wounds: 4 for the Sabre and Staff, 2 for other melee weapons and 1 for the rest. A sheet can change it."
      see: [Parry]

  Damage:
    Damage:
      also: [order of damage, minimum damage]
      text: |-
        A weapon does wounds, or stun if it says so. In order:
        1. Start with the weapon, your adjustment and your traits.
        2. Double or halve it for the defence, and take off a parry.
        3. Add anything from a critical hit.
        4. Take off the target's armour, then apply their traits.
      rulings:
        - "A wound is worth 10 stun whenever damage is split or compared: half a wound is 5 stun. Halves round down."
      ours:
        - "A hit starts from at least 1 stun, or several of the book's weapons would be harmless in their owners' hands."
      see: [Damage adjustment, Stun, Wounds, Armour]
    Damage adjustment:
      also: [damage modifier, strength bonus]
      text: Look up your Strength or Agility, and add the result to your weapon's damage.
      chart: adjustments
      rulings:
        - "Strength adjusts melee and thrown weapons. Agility adjusts grenades and anything fired."
        - "Extra stun on a wounding weapon stays stun. A shortfall is taken out of a wound, so 3 wounds less 6 stun leaves 2 wounds and 4 stun."
        - "On a stun weapon, each wound of adjustment becomes 10 stun."
    Stun:
      also: [stun points, hit points, HP, health, overflow]
      text: >-
        Stun is the knocks you can shrug off, and you have twice your Physical Endurance. A hit for more than
        {wounding} stun also does a wound, somewhere at random. Once your stun is gone, every {overflow} more is a wound.
      rulings:
        - "Running out of stun does not knock you out."
        - "A hit of over {wounding} stun adds just one wound, however big it is, and costs all its stun too. Wounds never cost stun."
      ours:
        - "Stun past zero wounds the place that was hit, or else the torso. Leftover points carry to the next hit."
      see: [Wounds, Healing]
    Wounds:
      also: [body, limbs, destroyed limb, death, dying, unconscious, waking up]
      text: >-
        Each part of the body takes its own wounds. At 0, the head or abdomen kills you and a limb is destroyed. The
        torso knocks you out, and the next hit kills.
      chart: body
      rulings:
        - "Wounds beyond what a part has left are lost; they do not spread."
        - "Once your torso is at 0, any later damaging hit kills you, wherever it lands."
      ours:
        - "A hit on a limb that is gone strikes the torso."
        - "Without your weapon arm you attack off-handed, and without both arms you are out of the fight. Lost legs are left to the EM."
        - "You come round when your torso is back to 1. A faint ends with first aid, a rest or the end of the fight."
      house:
        confirm_deaths: Death comes as the dice say, to player characters too.
      see: [Hit location table, Healing]
    Armour:
      also: [armor, AR, armour rating]
      text: Your armour rating (AR) comes off the wounds of every hit.
      rulings:
        - "Armour stops wounds only. Any to spare stops the extra wound from a hit of over {wounding} stun, but never stun itself."
      ours:
        - "One armour rating covers the whole body and never wears out."
      see: [Magic Shield]
    Healing:
      also: [rest, recovery, healing rate, sleep]
      text: >-
        Each hour of `/rest` gives back stun, by your Physical Endurance. Light activity means being active for up to a
        third of the hour. With stun full, every 10 points heals a wound. More than 8 active hours in a day heals nothing.
      chart: healing
      rulings:
        - "Only whole hours heal. The bot does not count your working day: choose the activity when you rest."
      ours:
        - "Wounds heal deadliest first: head, abdomen, torso, limbs. Points short of a wound are kept for the next rest."
        - "A destroyed limb stays destroyed, unless the EM restores it with `/em heal`."
      see: [First aid, Rapid Healer, Healing Touch, Healing (trait)]
    First aid:
      also: [Medical Doctor, bleeding, stabilise]
      text: Treat someone with `/act first aid`, which rolls the better of your First Aid and Medical Doctor.
      rulings:
        - "Successful first aid stops bleeding and ends a faint. It restores no stun or wounds unless the EM says so."
      see: [Hemophilia]

  Magic and psi:
    Casting spells:
      also: [magic, cast, casting time, Magic Studies]
      text: >-
        Roll Magic Studies once for each turn of the casting time. A failure adds a quirk, a critical saves a turn, and
        a fumble stops you and goes to the spell failure table. Otherwise the spell goes off, with its range, area,
        duration and effect. `/cast` starts one.
      rulings:
        - "A failed casting roll still counts as a turn of the spell."
        - "Casting takes your action each round. Being hit does not break it, but dropping or doing something else does, harmlessly."
        - "A finished spell cannot miss or be defended. Its damage lands at random, with no adjustment, and armour counts."
        - "Spells cost nothing, and most have no daily limit."
      ours:
        - "Outside a fight, a harmful spell hurts nobody but its caster. The EM applies it to anyone else."
        - "A spell that is waiting on a choice takes the default if its caster starts something else."
        - "Healing magic is not spent on someone with nothing to heal."
      see: [Quirks, Spell boosts, Spell failure table]
    Quirks:
      also: [side effects]
      text: >-
        As a spell goes off, each failed casting roll becomes a roll on the quirk table. You may trade every {quirks} of
        them for one roll on the spell failure table.
      rulings:
        - "Quirks are colour: they change no roll unless the EM says so, and one rolled twice happens once. A fumble wipes them out."
        - "Trading quirks for a failure roll puts the spell itself at stake."
      see: [Spell quirk table, Spell failure table]
    Spell boosts:
      also: [boost]
      text: Finish a spell on a critical and you choose between cancelling its quirks and rolling on the boost table.
      rulings:
        - "Any critical that completes the spell offers a boost, even with two turns to go. If you take it, the quirks stay."
      ours:
        - "Each boosted part gains its own 1d of whatever it is measured in, so a 4 turns 12 metres into 16. A part with no number, such as Touch, is left to the EM."
      see: [Spell boost table]
    Psi:
      also: [psionics, powers, Psi Studies, bodies]
      text: A power works if you succeed at Psi Studies, and each has its own critical and fumble. `/psi` starts or drops one.
      rulings:
        - "Starting a power is your action for the round."
        - "The book mentions seven levels of psi, called bodies, and never describes them. They are left out."
      see: [Maintaining psi, Telepathy, Psychokinesis]
    Maintaining psi:
      also: [upkeep, concentration]
      text: >-
        Keeping a power up takes another Psi Studies roll every turn. The penalty grows by {quiet} for a turn spent
        concentrating and {busy} for one spent on anything else, up to {upkeep}.
      rulings:
        - "The upkeep penalty starts with the first roll to maintain. A failure ends the power, and starting afresh clears the penalty."
        - "Upkeep is not an action. Defending does not make a turn busy, but holding a second power does."
      ours:
        - "A character's psi powers end when the fight does, or when they leave it."
    Telepathy:
      also: [mind link]
      text: >-
        Link your mind with up to {linked} others, who all share their surface thoughts. A critical holds the link for
        the next turn with no roll and no rise in the penalty. A fumble lets in every thinking creature within 3 metres,
        and foes who overhear gain {leak} initiative.
      rulings:
        - "A fumble still opens the link. All your foes move up the order when the round is over, and stay there for the fight."
      ours:
        - "With no names given, Telepathy links the nearest {linked} allies who are conscious."
      see: [Maintaining psi]
    Psychokinesis:
      also: [telekinesis, PK]
      text: >-
        Move up to 20 kg of anything lifeless at 3 metres a turn, or hurl it at {throwing} as if your Strength were
        {mind_strength}. A fumble drops it. A critical doubles the weight, the distance, the pace and the time you can hold it.
      rulings:
        - "A psychokinetic throw is a single Psi Studies roll at {throwing}, treated as a ranged attack: it can be dodged, and uses the combat tables."
        - "A critical lift moves 40 kg at 12 metres a turn, and the next turn needs no roll."
      ours:
        - "A hurled weapon does its own damage and any other object 1 wound, or what the EM says, before the Strength adjustment."
      see: [Maintaining psi]

  Tables:
    Hit location table:
      also: [hit location, random location]
      text: Where an unaimed hit lands.
      chart: hit location
      see: [Aiming, Wounds]
    Critical hit table:
      also: [critical hit, instant death, injury penalty]
      text: What a critical hit does to a target who did not defend successfully.
      chart: critical hit
      rulings:
        - "The table's stun comes on top of the hit's damage, and is never doubled."
        - "Instant death ignores the weapon, the location and armour. After a fumbled block the roll is at −4, which kills half the time."
      ours:
        - "Injury penalties from critical hits add up, fall on every roll and last until the fight ends."
      see: [Combat effects]
    Fumble table:
      also: [fumbled attack, off balance, rattled]
      text: What becomes of a fumbled attack.
      chart: fumble
      rulings:
        - "Off balance, you can do nothing more until the round is over: no other weapon, no free attack, not even a dodge."
        - "The {rattled} from a fumble applies once, however often you roll it."
        - "Hitting yourself does your full damage at a random location, with armour but no defence."
      ours:
        - "A stray attack is a new roll against anyone else in the fight, friend or foe, picked at random. They may defend."
    Spell quirk table:
      also: [quirk table, spell quirk]
      text: Roll once for each failure in a finished casting.
      chart: spell quirk
      see: [Quirks]
    Spell failure table:
      also: [spell failure, backlash, miscast]
      text: Roll after a fumbled casting, or in exchange for {quirks} quirks.
      chart: spell failure
      rulings:
        - "On a 0, a fumbled spell is lost harmlessly, while one whose quirks you traded goes off."
        - "The “points” lost on a 4 are stun points."
        - "Half strength halves the effect, or the duration of a spell whose effect has no number."
        - "Being deaf, mute or blind changes no roll unless the EM says so."
      ours:
        - "Wounds from a failed spell land at random and ignore armour."
    Spell boost table:
      also: [spell boost]
      text: Roll after finishing a spell on a critical, if you choose the boost.
      chart: spell boost
      rulings:
        - "The three extra rolls can bring three more. After {boost_rolls} rolls in all, they stop doing so."
      see: [Spell boosts]

# Traits, spells and weapons are described from their own data. These are the notes that go with them.
traits:
  Albinism:
    also: [sunburn, albino]
    see: [Darkness]
    ours:
      - "Full rest and light activity are taken in the shade, so an albino burns only in busy hours."
      - "With an albino in the party, more than {sun} of sun at once is refused."
  Ambidexterity: {see: [Two weapons]}
  Berserk:
    also: [rage]
    rulings:
      - "The book's trigger of “up to” 10 stun would fire on a scratch. It takes at least 10 within a round, and a wound is worth 10."
      - "The −30 on a berserker's attacks is a bonus, and adds to Combat Mind's."
      - "A berserker stays on one foe until it drops, and drops an empty gun for melee rather than reload."
    ours:
      - "With no foes left, a berserker rolls to calm down every round, and attacks a friend only if the EM agrees."
  Blessed: {see: [Healing Touch]}
  Combat Mind:
    rulings:
      - "Companions are the others on your side, and they lose the bonus while you are unconscious. Two with the trait help each other, but nobody gets it twice."
      - "The 3 stun that it saves does not come off bleeding or sunburn."
  Coward:
    rulings:
      - "Roll once a fight, not every round. Unfazeable does not help."
  Dwarfism:
    rulings:
      - "The +6 is a penalty for whoever shoots at you."
  Flashbacks:
    rulings:
      - "A new scene or the end of a fight brings you back to the present. So can `/em condition`."
  Healing: {see: [Healing Touch]}
  Hemophilia:
    also: [haemophilia]
    see: [First aid]
    rulings:
      - "A hit first bleeds at the end of the round in which it lands."
      - "The bleeding from several hits adds up, at 10 stun a wound, and one treatment stops it all. Nobody can rest while bleeding."
      - "A critical hit kills you on a table roll of 0, 1 or 2."
  High Pain Threshold:
    rulings:
      - "No rule ever leaves anyone “stunned”, so being immune to it protects no stun points."
  Jinxed:
    rulings:
      - "You are immune to your own jinx, which covers the whole fight. Between fights it applies when `/em scene` puts the party together."
  Lecherous:
    rulings:
      - "As printed, a high Appearance would be easier to resist, so the EM chooses the modifier instead."
  Low Pain Threshold:
    also: [fainting]
    rulings:
      - "Wounds count towards the 5 stun, and so does the trait's own extra point. Any wound therefore calls for the roll."
  Missing Arm:
    rulings:
      - "The EM decides what needs upper body strength, and `/roll` applies it through its `against` option."
    ours:
      - "It is the off arm that is missing."
  Night Vision: {see: [Darkness]}
  Paranoia:
    see: [Reaction rolls]
    rulings:
      - "It doubles neither bonuses nor its own penalty."
  Peripheral Vision: {see: [Surprise]}
  Rapid Healer:
    see: [Healing]
    rulings:
      - "Add 10 to Physical Endurance, look up the healing rate, then double it."

spells:
  Fire Bolt: {also: [fireball]}
  Touch of Pain:
    rulings:
      - "It does its stun once. The target is then in pain for the duration, which matters as much as the EM says."
  Magic Shield:
    rulings:
      - "It covers the caster and every ally, and adds to their armour. Casting it again replaces the shield."
  Flight:
    rulings:
      - "The book gives no speed, so the EM does."
  Healing Touch:
    also: [Greater Healing]
    see: [Blessed, Healing (trait)]
    rulings:
      - "Greater Healing is the same spell under another name. It takes one action, stops bleeding and restores no stun."
      - "The Cleric's Healing trait doubles it on anyone else. Uses come back each new day, which `/em time` brings."

weapons:
  Martial Arts: {see: [Unarmed combat]}
  Bare Fist: {see: [Unarmed combat]}
  Staff:
    rulings:
      - "The one-armed Cleric can use it."

errata:
  Four rows of the sample sheets disagree with the formula for criticals and fumbles. The rating stands, and the formula is used:
    - "Tech, Motorcycle Driving 30: fumbles on 93, printed as 3."
    - "Cleric, Religion 85: 8 and 98, printed as 5 and 95."
    - "Cleric, Hand to Hand 15: 1 and 91, printed as 2 and 92."
    - "Officer, Climbing 25: 2 and 92, printed as 5 and 95."
  Slips in the text:
    - "The “stun damage” that is twice Physical Endurance means stun points."
    - "Critical and fumble tables are said to vary by weapon, but there is one of each."
    - "Boosts 6 to 9 are said to give points to spend. The table, which raises a fixed part, is followed."
    - "Telepathy's 10 feet is the only measure that is not metric, and becomes 3 metres."
    - "The weapon skills “Energy” and “Semi Automatic” are the sheets' Energy Weapons and Semi-Automatic."
    - "The Diplomat's Light Pistol has no reload time. It takes 2 turns, like the other two."
    - "A trait with no note on one sheet takes its numbers from another sheet's."
  Odd, but kept as printed:
    - "The Dagger and Stiletto do a point or two of stun, where a Knife does a wound."
    - "The VLAW and the Grenade have no blast, and do less than the Sniper Rifle."
    - "One weapon can have different initiative on different sheets."
