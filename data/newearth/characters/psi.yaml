name: Psi
notes: Links minds, moves things by thought and carries a sabre.
traits:
  - Psi Aptitude
  - Gullible
  - 'Phobia: Enclosed Spaces'
weapons:
  - name: Sabre
    skill: Long Blade
    damage: 3 wounds
    structure: 4
    initiative: 2
  - name: Throwing Knives
    skill: Thrown Weapons
    damage: 1 wound
    shots: 10
powers:
  - Telepathy
  - Psychokinesis
skills:
  Folklore: 10
  Meditate: 30
  Occult History: 15
  Psi History: 30
  Psi Studies: 55
  Religion: 10
  Education: 30
  History: 35
  Research: 35
  Diplomacy: 20
  Driving: 10
  Gambling: 20
  Archery: 10
  Dodge: 30
  Long Blade: 25
  Parry: 10
  Rifles and Shotguns: 15
  Thrown Weapons: 20
  Whip: 10
stats:
  Strength: 45
  Agility: 50
  Physical Endurance: 45
  Intuition: 40
  Intelligence: 70
  Mental Endurance: 50
  Persuasion: 50
  Popularity: 45
  Appearance: 45
  Luck: 75
  Inner Strength: 70
  Occult Endurance: 75
