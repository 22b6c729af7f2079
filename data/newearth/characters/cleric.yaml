name: Cleric
notes: A one-armed healer and peacemaker who will never fight.
traits:
  - Animal Affinity
  - Blessed
  - Healing
  - Missing Arm
  - Pacifism (total)
weapons:
  - name: Staff
    skill: Blunt
    damage: 7 stun
    structure: 4
    initiative: 1
spells:
  - name: Healing Touch
    range: Touch
    area: 1 target
    duration: Instant
    effect: Heal 1d wounds
    casting_time: 0
    per_day: 5
skills:
  Alchemy: 15
  Folklore: 10
  Meditate: 40
  Religion: 85
  Animal Handling: 40
  Diplomacy: 70
  Education: 10
  First Aid: 15
  Medical Doctor: 25
  Riding: 10
  Veterinary Medicine: 10
  Block: 45
  Blunt: 15
  Dodge: 45
  Hand to Hand: 15
stats:
  Strength: 45
  Agility: 45
  Physical Endurance: 50
  Intuition: 50
  Intelligence: 45
  Mental Endurance: 45
  Persuasion: 60
  Popularity: 50
  Appearance: 50
  Luck: 75
  Inner Strength: 70
  Occult Endurance: 75
