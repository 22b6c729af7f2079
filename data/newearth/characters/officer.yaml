name: Officer
notes: A hardy soldier who shoots well, shrugs off pain and heals fast.
traits:
  - Lecherous
  - Overconfident
  - Sadism
  - Stubborn
  - Minor Ally
  - High Pain Threshold (hardened)
  - Peripheral Vision
  - Rapid Healer
  - Reputation
weapons:
  - name: Light Autopistol
    skill: Semi-Automatic
    damage: 2 wounds
    initiative: 1
    shots: 15
  - name: Brass Knuckles
    skill: Hand to Hand
    damage: 5 stun
  - name: Light Pistol
    skill: Small Arms and Pistols
    damage: 2 wounds
    shots: 8
skills:
  Climbing: 25
  Running: 25
  SCUBA Diving: 35
  Survival: 30
  Swimming: 35
  Computer Operation: 25
  Cryptography: 10
  Explosives: 15
  First Aid: 25
  Navigation: 25
  Law: 25
  Leadership: 25
  Block: 15
  Dodge: 15
  Hand to Hand: 30
  Small Arms and Pistols: 30
  Semi-Automatic: 30
stats:
  Strength: 75
  Agility: 70
  Physical Endurance: 75
  Intuition: 50
  Intelligence: 35
  Mental Endurance: 75
  Persuasion: 55
  Popularity: 35
  Appearance: 50
  Luck: 50
  Inner Strength: 45
  Occult Endurance: 45
