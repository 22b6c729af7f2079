# Roll d100 for a category, then d10 for a talent in it, or choose one. Each row is `rolls name: gist`.
# A talent with `--` for its rolls can only be chosen. A starred one takes two slots.
# The gists are reminders in our own words, not rules.

01-20 Weapon Skills:
  1-2 Guns: +1CS to hit with pistols and rifles.
  3-5 Thrown Weapons: +1CS to hit with weapons made for throwing.
  6 Bows: +1CS to hit with bows and crossbows.
  7-8 Blunt Weapons: +1CS to hit with clubs, staves and hammers.
  9 Sharp Weapons: +1CS to hit with swords, knives and spears.
  10 Oriental Weapons: +1CS to hit with katana, sai, shuriken and their like.
  -- Marksman*: +1CS with any aimed weapon, however far the target.
  -- Weapons Master*: +1CS with any hand-to-hand weapon.
  -- Weapons Specialist*: +2CS with one chosen weapon.

21-45 Fighting Skills:
  1 Martial Arts A: Throws and stuns foes who are bigger and stronger.
  2 Martial Arts B: +1CS to Fighting when unarmed.
  3 Martial Arts C: Trained in holds, escapes and dodging.
  4 Martial Arts D: Studies a foe, then strikes past their armour.
  5 Martial Arts E: Quick to strike first when unarmed.
  6 Wrestling: +2CS to get a hold on someone.
  7 Thrown Objects: +1CS to throw and to catch.
  8 Tumbling: Lands on their feet after a fall.
  9-10 Acrobatics: +1CS to dodge, evade and escape.

46-65 Professional Skills:
  1 Law: +1CS on legal matters.
  2 Pilot: +1CS to fly aircraft.
  3 Military: +1CS on military matters, and a contact in the forces.
  4 Business/Finance: +1CS with money; starts with Good Resources or better, and a contact.
  5 Journalism: Knows the news trade, and two contacts through it.
  6 Engineering: +1CS to design and build things.
  7 Crime: +1CS to understand criminals, and a contact who knows them.
  8 Psychiatry: +1CS on matters of the mind.
  9-10 Detective/Espionage: +1CS to find clues, and a contact in the trade.
  -- Medicine*: A doctor, who can treat the badly hurt and the dying.
  -- Law-Enforcement: Police training, which includes Guns and Law.

66-85 Scientific Skills:
  1-2 Chemistry: +1CS on formulas, drugs and poisons.
  3-4 Biology: +1CS on animals, plants and diseases.
  5-6 Geology: +1CS on rocks, quakes and volcanoes.
  7 Genetics: +1CS on heredity and mutation.
  8 Archeology: +1CS on ruins, relics and the distant past.
  9 Physics: +1CS on motion, energy and the stars.
  10 Electronics: +1CS to build and mend circuits.
  -- Computers: +1CS on programs and the machines that run them.

86-90 Mystic and Mental Skills:
  1-2 Trance: Slows the body until it seems dead.
  3-5 Mesmerism and Hypnosis: Draws out memories and plants suggestions.
  6-7 Sleight of Hand: Palms and produces small objects unseen.
  8-9 Resist Domination: +1CS against mental attacks.
  10 Occult Lore: +1CS on magical history, signs and societies.
  -- Mystic Origin*: Has a background in sorcery; powers may be spells.

91-00 Other Skills:
  1-2 Artist: Paints, sculpts or writes well enough to sell.
  3-4 Languages: Speaks another language, and learns more with ease.
  5-6 First Aid: Stops a dying person from getting worse.
  7-8 Repair/Tinkering: +1CS to mend and modify devices.
  9-10 Trivia: +1CS on one pet subject.
  -- Performer: Acts, sings or dances for a living.
  -- Animal Training*: Teaches animals to obey and do tricks.
  -- Heir to Fortune*: Starts with Remarkable Resources or better.
  -- Student*: Starts with no other talent, but learns new ones cheaply.
  -- Leadership*: A team does better with this hero at its head.
