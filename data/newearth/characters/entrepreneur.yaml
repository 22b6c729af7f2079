name: Entrepreneur
notes: Rich and shrewd, with a head for money, law and security.
traits:
  - 'Bad Habit: Bad Breath'
  - Dwarfism
  - Greed
  - Jealous
  - Stubborn (quiet)
  - Intuition
  - Rapid Healer
  - Reputation
  - Unfazeable
  - Wealth
weapons:
  - name: Light Pistol
    skill: Small Arms and Pistols
    damage: 2 wounds
    initiative: -2
    shots: 8
  - name: Knife
    skill: Short Blade
    damage: 1 wound
    initiative: -1
skills:
  Accounting: 45
  Counterfeiting: 5
  Cryptography: 10
  Locksmith: 20
  Security: 35
  Surveillance Systems: 35
  Acting: 5
  Bribery: 15
  Gambling: 25
  Law: 30
  Streetwise: 25
  Religion: 25
  Folklore: 25
  Hand to Hand: 30
  Short Blade: 30
  Small Arms and Pistols: 30
  Parry: 30
stats:
  Strength: 45
  Agility: 50
  Physical Endurance: 45
  Intuition: 85
  Intelligence: 85
  Mental Endurance: 55
  Persuasion: 65
  Popularity: 50
  Appearance: 45
  Luck: 75
  Inner Strength: 35
  Occult Endurance: 30
