name: Entertainer
notes: A famous, ambidextrous performer trained in martial arts.
traits:
  - Glory Hound
  - Greed
  - Overconfident
  - Paranoia
  - Ambidexterity
  - Double Jointed
  - Perfect Balance
  - Rapid Healer
  - Reputation (famous)
weapons:
  - name: Nunchaku
    skill: Martial Arts
    damage: 4 stun
    initiative: 3
  - name: Sai
    skill: Martial Arts
    damage: 1 stun
    initiative: 1
skills:
  Acting: 30
  Animal Handling: 30
  Disguise: 30
  Gambling: 30
  Streetwise: 30
  Alchemy: 25
  Folklore: 25
  Meditate: 25
  Religion: 25
  Acrobatics: 10
  Climbing: 10
  Escape Artist: 10
  Riding: 10
  Sports: 10
  Martial Arts: 30
  Block: 30
  Dodge: 30
  Parry: 30
stats:
  Strength: 40
  Agility: 50
  Physical Endurance: 50
  Intuition: 50
  Intelligence: 40
  Mental Endurance: 50
  Persuasion: 45
  Popularity: 90
  Appearance: 90
  Luck: 50
  Inner Strength: 60
  Occult Endurance: 50
