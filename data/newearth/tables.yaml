# The book's tables. Each is rolled on 1d, read 0 to 9; a row runs up to `to`.

location:
  - {to: 0, text: Head, location: head}
  - {to: 3, text: Torso, location: torso}
  - {to: 5, text: Abdomen, location: abdomen}
  - {to: 6, text: Right arm, location: right arm}
  - {to: 7, text: Left arm, location: left arm}
  - {to: 8, text: Right leg, location: right leg}
  - {to: 9, text: Left leg, location: left leg}

critical:
  - {to: 0, text: Instant death, kills: true}
  - {to: 2, text: "8 more stun, and a +4 penalty on every roll this fight", stun: 8, penalty: 4}
  - {to: 4, text: "4 more stun, and a +2 penalty on every roll this fight", stun: 4, penalty: 2}
  - {to: 6, text: "2 more stun, and a +1 penalty on every roll this fight", stun: 2, penalty: 1}
  - {to: 8, text: 2 more stun, stun: 2}
  - {to: 9, text: 1 more stun, stun: 1}

fumble:
  - {to: 0, text: "It lands, but does no harm", slip: harmless}
  - {to: 2, text: "Off balance, with no more attacks or defences this round", slip: off balance}
  - {to: 4, text: "Rattled, with a +9 penalty on attacks this fight", slip: rattled}
  - {to: 6, text: It goes wide at a bystander, slip: stray}
  - {to: 8, text: The opponent gets a free attack, slip: opening}
  - {to: 9, text: The attacker is hit instead, slip: own goal}

quirk:
  - {to: 0, text: Nothing odd happens}
  - {to: 1, text: The caster's words come out as coloured bubbles}
  - {to: 2, text: The caster squeaks for 1d days, affliction: squeaky}
  - {to: 3, text: Bright streamers spill from the caster's fingers}
  - {to: 4, text: Music plays out of nowhere}
  - {to: 5, text: Ordinary fires within 3 metres go out}
  - {to: 6, text: The spell bursts out in rose petals}
  - {to: 7, text: Everything falls utterly silent}
  - {to: 8, text: The caster's mouth gives only a reeking yellow fog}
  - {to: 9, text: The caster's eyes shine in the dark}

spell failure:
  - {to: 0, text: No harm comes of it, fate: untouched}
  - {to: 1, text: The spell fizzles}
  - {to: 2, text: The spell is lost and the caster takes 2d stun, stun_dice: 2}
  - {to: 3, text: The spell is lost and the caster takes 1d stun and a wound, stun_dice: 1, wound: anywhere}
  - {to: 4, text: "The spell is lost, with all the caster's stun and a wound to head, abdomen or torso", drains: true, wound: vital}
  - {to: 5, text: The spell goes off at half strength, fate: halved}
  - {to: 6, text: The spell reaches its target and does nothing}
  - {to: 7, text: The spell is lost and the caster is deaf for 1d days, affliction: deaf}
  - {to: 8, text: The spell is lost and the caster is mute for 1d days, affliction: mute}
  - {to: 9, text: The spell is lost and the caster is blind for 1d days, affliction: blind}

boost:
  - {to: 1, text: "Three more rolls, all of which count", again: 3}
  - {to: 2, text: All four parts gain 1d, parts: [effect, duration, area, range]}
  - {to: 3, text: Any three parts gain 1d, choose: 3}
  - {to: 4, text: Any two parts gain 1d, choose: 2}
  - {to: 5, text: Any one part gains 1d, choose: 1}
  - {to: 6, text: Range gains 1d, parts: [range]}
  - {to: 7, text: Duration gains 1d, parts: [duration]}
  - {to: 8, text: Area gains 1d, parts: [area]}
  - {to: 9, text: Effect gains 1d, parts: [effect]}
