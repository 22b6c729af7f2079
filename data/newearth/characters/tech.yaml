name: Tech
notes: Good with computers and machines, and would rather not use the laser pistol.
traits:
  - Enhanced Hearing
  - Enhanced Sight
  - Internal Clock
  - Internal Compass
  - Minor Contact
  - Strong Will
  - Low Pain Threshold
  - Pacifism
weapons:
  - name: Laser Pistol
    skill: Energy Weapons
    damage: 1 wound
    initiative: -1
    shots: 10
  - name: Switchblade
    skill: Short Blade
    damage: 1 wound
    initiative: -2
  - name: Very Light Pistol
    skill: Small Arms and Pistols
    damage: 1 wound
    initiative: -3
    shots: 6
skills:
  Computer Hacking: 25
  Computer Operation: 35
  Computer Programming: 25
  Electronics: 25
  Electronics Engineering: 20
  Engineering: 20
  Driving: 30
  Motorcycle Driving: 30
  Running: 25
  Swimming: 15
  Bribery: 20
  Gambling: 20
  Streetwise: 10
  Dodge: 30
  Energy Weapons: 30
  Short Blade: 30
  Small Arms and Pistols: 30
stats:
  Strength: 50
  Agility: 60
  Physical Endurance: 50
  Intuition: 75
  Intelligence: 75
  Mental Endurance: 70
  Persuasion: 50
  Popularity: 50
  Appearance: 40
  Luck: 50
  Inner Strength: 45
  Occult Endurance: 45
