name: Mage
notes: Casts fire, shields and flight, and brings bad luck to everyone nearby.
traits:
  - Eidetic Memory
  - Magical Aptitude
  - Albinism (light-sensitive)
  - Flashbacks
  - Jealous
  - Jinxed
  - Paranoia (severe)
weapons:
  - name: Dagger
    skill: Short Blade
    damage: 2 stun
    initiative: -1
spells:
  - name: Fire Bolt
    range: 12 meters
    area: 1 target
    duration: Instant
    effect: 1 wound
    casting_time: 8
  - name: Touch of Pain
    range: Touch
    area: 1 target
    duration: 5 minutes
    effect: 1 stun
    casting_time: 4
    leaves: in pain
  - name: Magic Shield
    range: Self
    area: 6 meters
    duration: 7.5 minutes
    effect: 3 AR
    casting_time: 12
  - name: Flight
    range: Self
    area: Self
    duration: 6 minutes
    effect: Flight
    casting_time: 8
    leaves: flying
skills:
  Alchemy: 20
  Magic History: 25
  Magic Studies: 55
  Meditate: 30
  Occult History: 20
  Acrobatics: 25
  Escape Artist: 20
  Running: 20
  Stealth: 35
  'Linguistics: Imperial': 10
  'Literacy: Imperial': 5
  Research: 35
  Blunt: 10
  Dodge: 40
  Hand to Hand: 25
  Short Blade: 15
  Small Arms and Pistols: 15
  Thrown Weapons: 15
stats:
  Strength: 45
  Agility: 70
  Physical Endurance: 45
  Intuition: 30
  Intelligence: 55
  Mental Endurance: 55
  Persuasion: 50
  Popularity: 40
  Appearance: 50
  Luck: 70
  Inner Strength: 70
  Occult Endurance: 80
