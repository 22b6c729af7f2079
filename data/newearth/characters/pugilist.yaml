name: Pugilist
notes: 'The best brawler there is: hits often and hard with brass knuckles.'
traits:
  - Combat Mind
  - High Pain Threshold
  - Glory Hound
  - Impulsive
  - Overconfident
weapons:
  - name: Brass Knuckles
    skill: Hand to Hand
    damage: 5 stun
    initiative: -1
  - name: Martial Arts
    skill: Martial Arts
    damage: 1 stun
    structure: 0
    initiative: -1
skills:
  Acrobatics: 35
  Climbing: 20
  Hunting: 35
  Running: 25
  Survival: 35
  Gambling: 25
  Interrogation: 25
  Leadership: 25
  Streetwise: 25
  First Aid: 30
  Medical Doctor: 20
  Block: 40
  Dodge: 20
  Hand to Hand: 60
  Martial Arts: 5
stats:
  Strength: 75
  Agility: 75
  Physical Endurance: 70
  Intuition: 50
  Intelligence: 45
  Mental Endurance: 45
  Persuasion: 60
  Popularity: 50
  Appearance: 50
  Luck: 60
  Inner Strength: 40
  Occult Endurance: 40
