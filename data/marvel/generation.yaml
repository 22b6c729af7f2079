# The generator's tables, apart from powers and talents. Each row starts with its d100 rolls, and 00 is 100.

origins:
  01-30 Altered Human: {column: 1, raises_an_ability: true}
  31-60 Mutant: {column: 1, shifts: {Endurance: 1}, powers: 1, resources: Poor, popularity: 0}  # Typical -1CS
  61-90 Hi-Tech:
    column: 3
    shifts: {Reason: 2}
    resources: Good
    least_resources: Good
    talent_from: [Scientific Skills, Professional Skills]
    armour_with: Body Armor
  91-95 Robot: {column: 4, popularity: 0}
  96-00 Alien: {column: 5, powers: -1, resources: Poor, contacts: 1}

# The Random Ranks Table. Column 2 is for normal folk; every power's rank is rolled on column 4.
columns:
  1: [01-05 Feeble, 06-10 Poor, 11-20 Typical, 21-40 Good, 41-60 Excellent, 61-80 Remarkable, 81-96 Incredible,
      97-00 Amazing]
  2: [01-05 Feeble, 06-25 Poor, 26-75 Typical, 76-95 Good, 96-00 Excellent]
  3: [01-05 Feeble, 06-10 Poor, 11-40 Typical, 41-80 Good, 81-95 Excellent, 96-00 Remarkable]
  4: [01-05 Feeble, 06-10 Poor, 11-15 Typical, 16-40 Good, 41-50 Excellent, 51-70 Remarkable, 71-90 Incredible,
      91-98 Amazing, 99-00 Monstrous]
  5: [01-10 Feeble, 11-20 Poor, 21-30 Typical, 31-40 Good, 41-60 Excellent, 61-70 Remarkable, 71-80 Incredible,
      81-95 Amazing, 96-00 Monstrous]

# Table 6: column shifts for Resources and battle armour.
shifts: [01-15 -1, 16-50 +0, 51-70 +1, 71-85 +2, 86-95 +3, 96-00 +4]

# Powers, talents and contacts, each as starting number/maximum. Each column has a roll of its own.
counts:
  - 01-12  1/3    0/3    0/2
  - 13-26  2/4    1/4    0/4
  - 27-41  3/5    1/6    1/4
  - 42-55  4/6    2/4    2/4
  - 56-66  5/7    2/6    2/6
  - 67-75  2/8    2/8    3/3  # 2/8 powers breaks the run, but it is what the book prints.
  - 76-83  7/9    3/4    3/4
  - 84-89  8/10   3/6    3/6
  - 90-94  9/12   4/8    4/4
  - 95-97  10/12  4/4    4/5
  - 98-99  12/14  5/6    5/5
  - 00     14/18  6/8    6/6

# Ranks of Resources that one extra costs.
prices: {power: 2, talent: 1, contact: 1}

# What an identity adds to Popularity.
identities: {public: 10, secret: -5}

# What a talent brings to a new hero.
perks:
  Business/Finance: {least_resources: Good, contacts: [Business World]}
  Heir to Fortune: {least_resources: Remarkable}
  Journalism: {contacts: [Journalism, Journalism]}
  Military: {contacts: [Military]}
  Crime: {contacts: [Crime]}
  Detective/Espionage: {contacts: [Detective/Espionage]}
  Student: {alone: true}

# Contacts are chosen: the book has no die for them.
contacts:
  Professional: [Medicine, Law, Law-Enforcement, Military, Business World, Journalism, Crime, Engineering,
                 Psychiatry, Detective/Espionage, Hero Group, Artist/Performer]
  Scientific: [Chemistry, Biology, Geology, Genetics, Archeology, Physics, Computers, Electronics]
  Political: [Local Politics, State Politics, National Politics, Other National Politics, International Politics,
              Planetary Politics]
  Mystic: [Religion, Mystic Arts, Occult Lore, Mythology]
