# Advantages and disadvantages. A plus is a penalty on a roll, as in the book.
# bot/rules/newearth/traits.py describes the fields. Where the book's sheets give one trait
# different numbers, each is a variant, named in brackets.

Albinism:
  gist: Direct sunlight costs you 1 stun every half hour.
  does: [sunburns]
Albinism (light-sensitive):
  gist: Direct sunlight costs you 1 stun every half hour and puts +10 on your ranged attacks.
  does: [sunburns]
  modifiers:
    - {to: [ranged attack], when: sunlight, add: 10}
Alertness:
  gist: A 25% chance to notice an ambush, and 15% to taste poison.
  avoids_surprise: 25
  rolls:
    - {name: Alertness, chance: 25, success: notices the ambush, failure: notices nothing}
    - {name: Taste Poison, chance: 15, success: would taste any poison, failure: tastes nothing odd}
Ambidexterity:
  gist: Your off hand takes no penalty. Fighting with two weapons still does.
  does: [ambidextrous]
Animal Affinity:
  gist: Animals react to you at −3.
  modifiers:
    - {to: [reaction], when: animals, add: -3}
"Bad Habit: Bad Breath":
  gist: People keep their distance. It changes no roll.
"Bad Habit: Spitting":
  gist: Onlookers who catch you spitting react at +1.
  modifiers:
    - {to: [reaction], when: onlookers, add: 1}
Bad Temper:
  gist: Under stress, roll Mental Endurance or lash out.
  rolls:
    - {name: Bad Temper, stat: Mental Endurance, success: keeps their temper, failure: "must attack, insult or vent"}
Berserk:
  gist: >-
    Four damaging hits in a round, or 10 stun's worth of damage, send you into a rage: you only attack, at −30,
    and never defend. Each foe you drop earns a Mental Endurance roll to stop. With no foes left, friends are next.
  does: [rages]
Blessed:
  gist: You cast Healing Touch five times a day with no roll. The devout react to you at −2.
  spells:
    - {name: Healing Touch, range: Touch, area: 1 target, duration: Instant, effect: Heal 1d wounds, casting_time: 0, per_day: 5}
  modifiers:
    - {to: [reaction], when: the devout, add: -2}
Combat Mind:
  gist: −10 on your attacks and defences, and −5 on your companions'. You deal 5 more stun and take 3 less.
  stun_dealt: 5
  stun_taken: -3
  modifiers:
    - {to: [attack, defence], add: -10}
    - {to: [attack, defence], add: -5, reach: allies}
Compulsive Thief:
  gist: You cannot keep your hands off other people's things. There is no roll to resist.
Coward:
  gist: When you could get hurt, roll Mental Endurance or run and hide.
  reminder: type /roll coward once this fight, and act out the result
  rolls:
    - {name: Coward, stat: Mental Endurance, success: stands their ground, failure: must get out of harm's way}
Danger Sense:
  gist: A 60% chance to feel danger coming.
  avoids_surprise: 60
  rolls:
    - {name: Danger Sense, chance: 60, success: senses any danger ahead, failure: senses nothing}
Double Jointed:
  gist: −7 on Escape Artist, −5 on Pick Pockets and −3 on Climbing.
  modifiers:
    - {skill: Escape Artist, add: -7}
    - {skill: Pick Pockets, add: -5}
    - {skill: Climbing, add: -3}
Dwarfism:
  gist: Ranged attacks at you take +6. People react to you at +4.
  modifiers:
    - {to: [ranged attack], add: 6, reach: attackers}
    - {to: [reaction], add: 4}
Eidetic Memory:
  gist: You remember what you have seen. It changes no roll.
Enhanced Hearing:
  gist: A 40% chance to catch any noise.
  rolls:
    - {name: Enhanced Hearing, chance: 40, success: hears it, failure: hears nothing}
Enhanced Sight:
  gist: You see twice as far as others.
Enhanced Sight (keen):
  gist: You see twice as far as others, and can tell a forgery at a glance.
Fearless:
  gist: −10 on rolls against fear.
  modifiers:
    - {to: [fear], add: -10}
Flashbacks:
  gist: Under great stress, roll Mental Endurance or take +10 on every roll until the scene ends.
  rolls:
    - {name: Flashbacks, stat: Mental Endurance, success: stays in the present, failure: relives the past, inflicts: flashback}
Ghost:
  gist: No computer can trace you, so long as your real name stays out of banks and databases.
Glory Hound:
  gist: You take any risk to look good. Fans, children and the media react at −1; acquaintances at +1.
  modifiers:
    - {to: [reaction], when: fans, add: -1}
    - {to: [reaction], when: acquaintances, add: 1}
Glory Hound (admired):
  gist: You love an audience. Fans, children and the media react at −1.
  modifiers:
    - {to: [reaction], when: fans, add: -1}
Greed:
  gist: Offered wealth, roll Mental Endurance or give in.
  rolls:
    - {name: Greed, stat: Mental Endurance, success: resists the offer, failure: gives in to temptation}
Gullible:
  gist: Told a lie, however wild, roll Intuition or believe it.
  rolls:
    - {name: Gullible, stat: Intuition, success: doubts the story, failure: believes every word}
Healing:
  gist: Your healing counts double on anyone but yourself.
  does: [heals double]
Hemophilia:
  gist: >-
    Every hit keeps bleeding: you lose its worth in stun again each round until First Aid, Medical Doctor or magic stops it.
    Critical hits on you are one row worse, and rest does not heal their wounds.
  does: [bleeds]
High Pain Threshold:
  gist: Only a blow to the head can leave you stunned, a condition that the EM rules on. You lose stun points as usual.
High Pain Threshold (hardened):
  gist: You ignore injury penalties, and only a blow to the head can leave you stunned. You lose stun points as usual.
  does: [ignores injury]
Impulsive:
  gist: You act first and talk later, unless you make a Mental Endurance roll.
  rolls:
    - {name: Impulsive, stat: Mental Endurance, success: holds back, failure: acts at once}
Internal Clock:
  gist: You know the time to the second.
Internal Compass:
  gist: You are never lost, on any world or off it.
Intuition:
  gist: Roll Hint to ask the EM for a clue. Only the EM sees the result, and a failure may mislead you.
  rolls:
    - {name: Hint, stat: Intuition, success: earns a helpful hint, failure: gets a hint that may mislead, blind: true}
Jack-of-all-trades:
  gist: Every skill is at least 5 for you, trained or not.
  least_skill: 5
Jealous:
  gist: You oppose whatever a rival suggests, and anyone who outshines you is a rival.
Jinxed:
  gist: Everyone near you, friend or foe, takes +5 on every roll.
  modifiers:
    - {to: [any roll], add: 5, reach: others}
Lecherous:
  gist: Near someone you fancy, roll Mental Endurance, with the EM's modifier, or make advances. Hourly if their Appearance is over 70.
  rolls:
    - {name: Lecherous, stat: Mental Endurance, success: behaves, failure: makes advances}
Low Pain Threshold:
  gist: Every hit does 1 more stun. After one worth more than 5, roll Physical Endurance or pass out.
  stun_taken: 1
  does: [faints]
Low Pain Threshold (severe):
  gist: Every hit does 1 more stun. After one worth more than 5, roll Physical Endurance or pass out. Injury penalties are doubled.
  stun_taken: 1
  does: [faints, doubles injury]
Magical Aptitude:
  gist: You have the gift for spells. It changes no roll.
Minor Ally:
  gist: A good friend, played by the EM, sometimes comes along.
Minor Contact:
  gist: A well-placed friend can do you small favours.
Missing Arm:
  gist: You lack your off arm, so two weapons and two-handed ones are out. Feats of upper body strength take +40.
  does: [one-armed]
  modifiers:
    - {to: [upper body], add: 40}
Night Vision:
  gist: Darkness penalises you half as much.
  does: [sees in the dark]
Overconfident:
  gist: When caution is called for, roll Intelligence or rush in.
  rolls:
    - {name: Overconfident, stat: Intelligence, success: stays careful, failure: rushes in}
Pacifism:
  gist: You fight only to defend yourself, and no harder than you must.
  reminder: fights only in self-defence
  does: [holds back]
Pacifism (total):
  gist: You never fight, and you try to talk others out of it.
  reminder: never fights
  does: [holds back, never fights]
Paranoia:
  gist: You trust almost nobody. Your other reaction penalties are doubled.
  does: [doubles reactions]
Paranoia (mild):
  gist: You are slow to trust. People react to you at +1.
  modifiers:
    - {to: [reaction], add: 1}
Paranoia (severe):
  gist: You trust nobody. People react to you at +3, and your other reaction penalties are doubled.
  does: [doubles reactions]
  modifiers:
    - {to: [reaction], add: 3}
Perfect Balance:
  gist: Your rating is 15 higher to keep from falling, or 7 higher on a slippery surface.
  modifiers:
    - {to: [falling], rating_add: 15}
    - {to: [slipping], rating_add: 7}
Peripheral Vision:
  gist: You are surprised only one time in ten, ignore penalties for being attacked from behind, and can strike to the rear at half skill.
  avoids_surprise: 90
  does: [sees behind]
  rolls:
    - {name: Peripheral Vision, chance: 90, success: is not surprised, failure: is surprised}
"Phobia: Enclosed Spaces":
  gist: Shut in, roll Mental Endurance at +20 or freeze, able only to try to get out.
  rolls:
    - {name: Phobia, stat: Mental Endurance, add: 20, against: fear, success: masters the fear, failure: can only try to get away, inflicts: immobilised}
Psi Aptitude:
  gist: You have the gift for psi. It changes no roll.
Rapid Healer:
  gist: You heal twice as fast, and as if your Physical Endurance were 10 higher.
  does: [heals fast]
Reputation:
  gist: Your name goes before you. People react at −1.
  modifiers:
    - {to: [reaction], add: -1}
Reputation (famous):
  gist: Everyone has heard of you. People react at −2.
  modifiers:
    - {to: [reaction], add: -2}
Resist Psi:
  gist: Your mind is hard to reach. The EM decides what that is worth.
Sadism:
  gist: To leave someone unharmed, roll Mental Endurance. Acquaintances who know of it react at +3.
  modifiers:
    - {to: [reaction], when: acquaintances, add: 3}
  rolls:
    - {name: Sadism, stat: Mental Endurance, success: leaves them unharmed, failure: cannot leave them unharmed}
Strong Will:
  gist: −15 on rolls of willpower.
  modifiers:
    - {to: [willpower], add: -15}
Stubborn:
  gist: You take nobody's advice. People react to you at +1.
  modifiers:
    - {to: [reaction], add: 1}
Stubborn (quiet):
  gist: You take nobody's advice, though it costs you no goodwill.
Unfazeable:
  gist: Your rating is doubled against fear.
  modifiers:
    - {to: [fear], rating_times: 2}
Wealth:
  gist: You can afford the best. The game has no rules for money.
