name: Scholar
notes: Knows a little of everything and dodges well, but bleeds badly.
traits:
  - Albinism
  - Hemophilia
  - Low Pain Threshold (severe)
  - Enhanced Sight (keen)
  - Intuition
  - Jack-of-all-trades
weapons:
  - name: Bare Fist
    skill: Hand to Hand
    damage: 0 stun
    structure: 0
    initiative: -1
skills:
  Cryptography: 10
  Education: 30
  Geography: 15
  History: 20
  'Literacy: Kelsh': 25
  'Literacy: Aegyptu': 25
  Research: 25
  Folklore: 20
  Magic History: 20
  Occult History: 20
  Psi History: 20
  Religion: 20
  Acting: 10
  Bribery: 10
  Diplomacy: 10
  Disguise: 10
  Law: 10
  Hand to Hand: 30
  Block: 20
  Dodge: 70
stats:
  Strength: 45
  Agility: 50
  Physical Endurance: 45
  Intuition: 60
  Intelligence: 85
  Mental Endurance: 75
  Persuasion: 50
  Popularity: 45
  Appearance: 45
  Luck: 45
  Inner Strength: 65
  Occult Endurance: 50
