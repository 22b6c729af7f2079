name: Survivalist
notes: A tough, heavily armed fighter who goes berserk when hurt.
traits:
  - Combat Mind
  - Danger Sense
  - Fearless
  - 'Bad Habit: Spitting'
  - Bad Temper
  - Berserk
  - Impulsive
  - Overconfident
  - Stubborn
weapons:
  - name: Light Autopistol
    skill: Semi-Automatic
    damage: 2 wounds
    initiative: 2
    shots: 15
  - name: VLAW
    skill: Heavy Weapons
    damage: 3 wounds
    initiative: 7
    shots: 2
    reload: 4
  - name: Brass Knuckles
    skill: Hand to Hand
    damage: 5 stun
    initiative: 1
skills:
  Climbing: 32
  Driving: 25
  Running: 33
  Sports: 20
  Survival: 40
  Folklore: 40
  Religion: 40
  Alchemy: 25
  First Aid: 14
  Leadership: 14
  Mechanics: 7
  Tracking: 10
  Weapon Repair: 5
  Block: 15
  Dodge: 15
  Hand to Hand: 30
  Heavy Weapons: 30
  Semi-Automatic: 30
stats:
  Strength: 75
  Agility: 70
  Physical Endurance: 75
  Intuition: 45
  Intelligence: 45
  Mental Endurance: 50
  Persuasion: 45
  Popularity: 50
  Appearance: 45
  Luck: 60
  Inner Strength: 50
  Occult Endurance: 50
