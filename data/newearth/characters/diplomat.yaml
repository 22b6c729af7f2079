name: Diplomat
notes: Persuades, bribes and speaks three languages, but runs from danger.
traits:
  - Enhanced Hearing
  - Intuition
  - Peripheral Vision
  - Unfazeable
  - Coward
  - Glory Hound (admired)
  - Greed
  - Paranoia (mild)
weapons:
  - name: Light Pistol
    skill: Small Arms and Pistols
    damage: 2 wounds
    initiative: -2
    shots: 8
  - name: Dagger
    skill: Short Blade
    damage: 2 stun
    initiative: -2
  - name: Caltrop
    skill: Thrown Weapons
    damage: 1 stun
    initiative: -2
    shots: 10
skills:
  Acting: 20
  Bribery: 35
  Diplomacy: 35
  Interrogation: 20
  Law: 30
  Leadership: 20
  History: 15
  'Linguistics: Imperial': 10
  'Linguistics: Shodani': 20
  'Linguistics: Corvan': 25
  'Literacy: Imperial': 10
  'Literacy: Shodani': 20
  Folklore: 25
  Riding: 25
  Blunt: 15
  Dodge: 15
  Hand to Hand: 20
  Short Blade: 25
  Small Arms and Pistols: 25
  Thrown Weapons: 20
stats:
  Strength: 40
  Agility: 55
  Physical Endurance: 45
  Intuition: 60
  Intelligence: 60
  Mental Endurance: 40
  Persuasion: 80
  Popularity: 70
  Appearance: 70
  Luck: 50
  Inner Strength: 40
  Occult Endurance: 50
