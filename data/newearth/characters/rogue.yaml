name: Rogue
notes: A charming thief with sharp senses and a sniper rifle.
traits:
  - Alertness
  - Enhanced Hearing
  - Enhanced Sight
  - Resist Psi
  - Ghost
  - Night Vision
  - Peripheral Vision
  - Compulsive Thief
  - Coward
  - Greed
  - Impulsive
weapons:
  - name: Sniper Rifle
    skill: Rifles and Shotguns
    damage: 4 wounds
    initiative: 2
    shots: 15
    reload: 1
  - name: Grenade
    skill: Grenade Weapons
    damage: 2 wounds
    shots: 1
  - name: Stiletto
    skill: Short Blade
    damage: 1 stun
  - name: Dart
    skill: Thrown Weapons
    damage: 2 stun
skills:
  Acting: 20
  Bribery: 40
  Disguise: 35
  Gambling: 20
  Streetwise: 35
  Climbing: 25
  Escape Artist: 25
  Pick Pockets: 25
  Stealth: 30
  Counterfeiting: 15
  Forgery: 15
  Security: 10
  Tracking: 10
  Dodge: 25
  Grenade Weapons: 25
  Rifles and Shotguns: 20
  Short Blade: 25
  Thrown Weapons: 25
stats:
  Strength: 40
  Agility: 75
  Physical Endurance: 45
  Intuition: 60
  Intelligence: 45
  Mental Endurance: 35
  Persuasion: 90
  Popularity: 90
  Appearance: 40
  Luck: 60
  Inner Strength: 50
  Occult Endurance: 30
