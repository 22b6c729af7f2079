# Roll d100 for a category, then d100 for a power in it. Each row is `rolls name: gist`, and 00 is 100.
# The gists are reminders in our own words, not rules. docs/marvel.md lists the repairs and the sources.

01-05 Defensive:
  01-15 Body Armor: A protective layer takes its rank number off each hit.
  16-20 Force Field: Raises a barrier against most kinds of attack.
  21-23 Force Field vs. Emotion: A barrier that keeps out attacks on the feelings.
  24-30 Force Field vs. Energy: A barrier that stops heat, lightning and rays.
  31-35 Force Field vs. Magic: A barrier that spells cannot easily cross.
  36-40 Force Field vs. Mental: A barrier that keeps out psychic attacks.
  41-48 Force Field vs. Physical: A barrier that stops fists, blades and bullets.
  49-50 Force Field vs. Power Manipulation: A barrier against meddling with anyone's powers.
  51-53 Force Field vs. Vampirism: A barrier against every sort of draining.
  54-65 Reflection: Turns an attack back the way it came.
  "66-70 Resist: Emotion": Hard to frighten, charm or enrage.
  "71-77 Resist: Energy": Shrugs off heat, lightning and rays.
  "78-82 Resist: Magic": Spells have trouble taking hold.
  "83-87 Resist: Mental": Stands firm against psychic attack.
  "88-94 Resist: Physical": Shrugs off blows, poison and disease.
  "95-97 Resist: Power Manipulation": Powers are hard to steal, copy or switch off.
  "98-00 Resist: Vampirism": Hard to drain of life, energy or will.

06-11 Detection:
  01-02 Abnormal Sensitivity: Senses work in a range that other people's do not.
  03-04 Circular Vision: Sees in every direction at once.
  05-10 Energy Detection: Notices energy, and tells its kind and source.
  11-14 Environmental Awareness: Feels any change in the land, water and air nearby.
  15-20 Extradimensional Detection: Perceives what lies in other dimensions.
  21-28 Hyper-Hearing: Picks out faint and distant sounds.
  29-34 Hyper-Olfactory: Knows people and substances by smell.
  35-40 Hyper-Touch: Feels details too fine to see.
  41-42 Life Detection: Senses living things nearby.
  43-44 Magic Detection: Senses spells and those who cast them.
  45-50 Microscopic Vision: Sees the very small without a lens.
  51-54 Penetration Vision: Sees through solid things.
  55-56 Power Detection: Senses who has powers, and of what sort.
  57-58 Psionic Detection: Senses mental powers in use.
  59-62 Radar Sense: Knows the shape of the surroundings without sight.
  63-69 Telescopic Vision: Sees far things as if they were near.
  70-79 Thermal Vision: Sees heat, even in the dark.
  80-90 Tracking: Follows a trail that others would lose.
  91-96 True Sight: Sees past disguises and illusions.
  97-00 Weakness Detection: Finds the flaw in a foe or an object.

12-16 Energy Control:
  01-07 Absorption Power: Soaks up one kind of energy and grows stronger on it.
  08-10 Catalytic Control: Speeds or slows chemical reactions.
  11-15 Cold Shaping: Directs and moulds cold that is already there.
  16-18 Darkforce Manipulation: Shapes a tangible darkness from another dimension.
  19-25 Electrical Control: Steers, boosts or cuts off electricity.
  26-28 Energy Conversion: Turns one kind of energy into another.
  29-31 Energy Solidification: Makes solid objects out of energy.
  32-36 Energy Sponge: Stores incoming energy to let it out later.
  37-38 Energy Vampirism: Feeds by draining energy from its source.
  39-45 Fire Control: Feeds, steers or smothers flames.
  46-49 Gravity Manipulation: Strengthens, weakens or redirects gravity.
  50-53 Hard Radiation Control: Steers or damps X-rays, gamma rays and their like.
  54-59 Kinetic Control: Changes the speed and course of moving things.
  60-66 Light Control: Bends, brightens or dims light.
  67-73 Magnetic Manipulation: Works magnetic fields, and metal through them.
  74-77 Plasma Control: Steers and shapes superheated gas.
  78-80 Radiowave Control: Redirects, alters or jams broadcasts.
  81-84 Shadowshaping: Moves and moulds shadows.
  85-90 Sound Manipulation: Amplifies, alters or silences sound.
  91-97 Thermal Control: Moves heat, to warm or chill a place.
  98-00 Vibration Control: Swells or stills tremors.

17-24 Energy Emission:
  01-10 Cold Generation: Freezes things at a distance.
  11-20 Electrical Generation: Throws lightning.
  21-22 Energy Doppelganger: Sends out a double made of energy.
  23-34 Fire Generation: Throws flame.
  35-37 Hard Radiation: Gives off X-rays, gamma rays or their like.
  38-42 Heat: Heats things without a flame.
  43-52 Kinetic Bolt: Fires a blast of pure force.
  53-62 Light Emission: Shines, dazzles or fires a laser.
  63-72 Magnetism: Creates magnetic fields.
  73-75 Plasma Generation: Fires superheated gas.
  76-78 Radiowave Generation: Broadcasts radio and microwaves.
  79-83 Shadowcasting: Spreads darkness.
  84-93 Sonic Generation: Makes sound loud enough to be a weapon.
  94-00 Vibration: Sends out waves that shake things apart.

25-29 Fighting:
  01-20 Berserker: Flies into a rage that trades wits for fighting strength.
  21-60 Martial Supremacy: Takes a martial art beyond human limits.
  61-75 Natural Weaponry: Has claws, fangs, horns or the like.
  76-80 Weapon Creation: Conjures a weapon from nothing.
  81-00 Weapons Tinkering: Builds a weapon from whatever is to hand.

30-31 Illusionary:
  01-15 Animate Image: Makes a picture seem to come alive.
  16-70 Illusion-Casting: Projects convincing images of things that are not there.
  71-85 Illusory Invisibility: Hides behind an image of empty space.
  86-00 Illusory Duplication: Projects harmless copies of the hero.

32-35 Lifeform Control:
  01-14 Biophysical Control: Alters how a living body works, to heal or to harm.
  15 Bio-Vampirism: Grows stronger by feeding on flesh or blood.
  16-18 Body Transformation-Others: Turns another's body into a different substance.
  19-26 Emotion Control: Dictates what another feels.
  27-32 Exorcism: Drives out whatever possesses or controls someone.
  33-34 Force Field vs. Hostiles: A barrier that turns away only those who mean harm.
  35 Forced Reincarnation: Puts a bodiless spirit into a new body.
  36-39 Grafting: Joins parts of different creatures into one.
  40-51 Hypnotic Control: Plants commands in an entranced mind.
  52-60 Mind Control: Takes over another's will.
  61-62 Mind Transferral: Swaps minds between bodies.
  63-65 Neural Manipulation: Numbs, jolts or paralyses through the nerves.
  66 Plague Carrier: Spreads disease without suffering from it.
  67-69 Plant Control: Makes plants move and obey.
  70-71 Plant Growth: Makes plants shoot up in moments.
  72-80 Sense Alteration: Sharpens, dulls or scrambles another's senses.
  81-83 Shapechange-Others: Gives another creature a new shape.
  84-89 Sleep-Induced: Sends others to sleep.
  90 Spirit Storage: Holds departed spirits inside the hero.
  91-95 Summoning: Calls up beings from other dimensions.
  96-00 Undead Control: Commands the walking dead.

36-40 Magic:
  01-08 Enchantment: Puts magic into objects.
  09-15 Energy Source (Magic): Draws magical strength from a particular source.
  16-17 Internal Limbo: Holds people and things in a pocket dimension.
  18-25 Magic Control: Bends magic that is already at work.
  26-28 Magic Creation: Devises new spells and magical powers.
  29-33 Magic Domination: Dictates how another uses magic.
  34-39 Magic Transferral: Lends the hero's magic to another.
  40-41 Magic Vampirism: Feeds on the magic of others.
  42-71 Power Simulation: A spell that does the work of another power.
  72-77 Reality Alteration: Rewrites what is, was or will be.
  78-79 Spirit Vampirism: Feeds on a victim's soul.
  80-95 Sympathetic Magic: Affects a target through its likeness.
  96-00 Warding: Leaves a spell waiting to be set off.

41-47 Matter Control:
  01-05 Bonding: Fuses things together.
  06-17 Collection: Gathers a scattered substance into one place.
  18-22 Crystallization: Turns matter to crystal.
  23-29 Diminution: Makes objects smaller.
  # The generator's text breaks off here. All that follows is from the Ultimate Powers Book.
  30-39 Disruption: Crumbles objects to dust.
  40-46 Enlargement: Makes objects larger.
  47-51 Geoforce: Stirs quakes, landslides and volcanoes.
  52-61 Matter Animation: Makes raw earth, water or air move on command.
  62-68 Machine Animation: Makes machines run by themselves and obey.
  69-73 Micro-Environment: Keeps a small area in a climate of its own.
  74-83 Molding: Reshapes solid matter like clay.
  84-93 Weather: Calls up wind, rain and storms.
  94-00 Zombie Animation: Makes corpses walk.

48-53 Matter Conversion:
  01-10 Coloration: Changes the colour or transparency of things.
  11-25 Combustion: Makes things catch fire or explode.
  26-45 Disintegration: Destroys matter without a trace.
  46-70 Elemental Conversion: Turns matter into a chosen element.
  71-80 Ionization: Gives matter an electric charge.
  81-00 Molecular Conversion: Turns matter into a chosen compound.

54-57 Matter Creation:
  01-10 Artifact Creation: Makes simple finished objects from nothing.
  11-24 Elemental Creation: Makes pure elements from nothing.
  25-29 Lifeform Creation: Makes living things from nothing.
  30-35 Mechanical Creation: Makes working machines from nothing.
  36-59 Missile Creation: Makes projectiles and launches them.
  60-69 Molecular Creation: Makes compounds from nothing.
  70-88 Spray: Gives off a cloud of gas, mist or dust.
  89-00 Webcasting: Shoots sticky strands that snare.

58-71 Mental Enhancement:
  01-04 Clairaudience: Hears what happens in a distant place.
  05-08 Clairvoyance: Sees what happens in a distant place.
  09-11 Communicate with Animals: Talks with beasts.
  12 Communicate with Cybernetics: Talks directly with computers and robots.
  13 Communicate with Non-Living: Learns what an object has witnessed.
  14-15 Communicate with Plants: Talks with growing things.
  16 Cosmic Awareness: Senses whatever matters across the universe.
  17-22 Danger Sense: Feels a threat just before it strikes.
  23 Dreamtravel: Walks into other people's dreams.
  24-26 Empathy: Reads what others feel.
  27 Free Spirit: The spirit carries on without the body.
  28-31 Hallucinations: Puts false sights straight into a mind.
  32-40 Hyper-Intelligence: Thinks and learns far faster than any human.
  41-47 Hyper-Invention: Designs devices ahead of their time.
  48 Incarnation Awareness: Remembers past lives.
  49-58 Iron Will: Keeps going through pain and pressure by resolve.
  59-65 Linguistics: Picks up any language quickly.
  66 Mental Duplication: Keeps a working copy of another's mind.
  67 Mental Invisibility: Cannot be found by psychic senses.
  68-69 Mental Probe: Digs a particular memory out of a mind.
  70-72 Mind Blast: Strikes directly at a mind.
  73 Mind Drain: Wipes away thoughts and memories.
  74 Postcognition: Sees the past of a place or an object.
  75 Precognition: Glimpses what is likely to happen.
  76 Psionic Vampirism: Feeds on mental energy.
  77-78 Remote Sensing: Smells, tastes or touches from afar.
  79 Sensory Link: Shares another's senses.
  80 Serial Immortality: Returns in a new body after each death.
  81 Speechthrowing: Speaks in a distant place.
  82-85 Telekinesis: Moves things by thought.
  86 Telelocation: Knows where a chosen person is.
  87-96 Telepathy: Reads and sends thoughts.
  97-00 Total Memory: Forgets nothing.

72-85 Physical Enhancement:
  01-14 Armor Skin: A hard hide blunts every hit.
  15-28 Body Resistance: Flesh that looks ordinary is very hard to hurt.
  29-30 Chemical Touch: The skin gives off acid, drugs or other chemicals.
  31-33 Digestive Adaptation: Can safely eat almost anything.
  34-40 Hyper-Speed: Acts and reacts in a blur.
  41-42 Hypnotic Voice: Speaks so that listeners obey.
  43-45 Lung Adaptability: Breathes any gas or liquid.
  46-47 Pheromones: Sways others by scent.
  48-60 Regeneration: Heals fast and regrows what is lost.
  61-62 Self-Revival: Comes back from death in the same body.
  63-67 Self-Sustenance: Goes without food, water and air.
  68-71 Stealth: Moves without being noticed.
  72-76 Suspended Animation: Sinks into a deathlike sleep to wait out harm.
  77-78 True Invulnerability: Resists harm of every kind.
  79-82 Vocal Control: Mimics any voice or sound.
  83-90 Waterbreathing: Breathes under water.
  91-00 Water Freedom: Moves through water as easily as through air.

86-88 Power Control:
  01-08 Power Control: Turns another's powers up, down or off.
  09-12 Power Creation: Invents new powers for a time.
  13-18 Domination: Dictates how another uses their powers.
  19-23 Duplication: Copies another's powers.
  24-37 Energy Source (Power Control): Fuels powers from a particular source.
  38-39 Energy Source Creation: Makes objects that fuel or grant powers.
  40-49 Focus: Pours all the hero's power into one burst.
  50-55 Gestalt: Joins with others to make a power that none has alone.
  56-60 Nemesis: Develops whatever power counters the present foe.
  61-64 Power Transferral: Lends the hero's powers to another.
  65-73 Power Vampirism: Drains another's powers and feeds on them.
  74-83 Residual Absorption: Picks up a power from the traces that it left.
  84-96 Selection: Has many powers, but only some at a time.
  97-00 Weakness Creation: Gives a foe a new vulnerability.

89-92 Self-Alteration:
  01-02 Age-Shift: Grows older or younger at will.
  03-09 Alter Ego: Switches between an ordinary body and a super one.
  10 Anatomical Separation: Detaches body parts, which go on working.
  11-13 Animal Transformation: Turns into an animal.
  14-19 Animal Mimicry: Borrows the gifts of animals.
  20-21 Blending: Takes on the colours of the background.
  22-27 Body Adaptation: Changes to survive any surroundings.
  28-30 Body Transformation: Turns into another substance.
  31-33 Body Coating: Covers the body with a protective substance.
  34-37 Bouncing Ball: Becomes a ball that rebounds unhurt.
  38 Chemical Mimicry: Takes on the properties of a chemical.
  39-42 Elongation: Stretches limbs and neck a long way.
  43-44 Energy Body: Turns into living energy.
  45-49 Energy Sheath: Wraps the body in energy.
  50-55 Evolution: Becomes an ancestral or a future form of the species.
  56-57 Growth: Becomes a giant.
  58 Imitation-Face Changer: Copies another's face.
  59-60 Imitation-Human Changeling: Copies another's whole body.
  61 Invisibility: Vanishes from sight.
  62 Mass Decrease: Becomes lighter at the same size.
  63 Mass Increase: Becomes heavier at the same size.
  64-67 Phasing: Passes through solid things.
  68-70 Physical Gestalt: Merges bodies with others into one being.
  71 Plant Mimicry: Borrows the gifts of plants.
  72-74 Plasticity: Bends and squeezes into any shape.
  75-78 Prehensile Hair: Uses hair as extra limbs.
  79-81 Self-Duplication: Splits into several real copies.
  82-84 Self-Vegetation: Turns into a plant.
  85-90 Shapeshifting: Takes any form.
  91-94 Shrinking: Becomes tiny.
  95-99 Spirit Gestalt: Merges spirits with others into one being.
  00 Two-Dimensionality: Becomes perfectly flat.

93-00 Travel:
  01-02 Astral Body: Leaves the body and roams as a spirit.
  03-06 Carrier Wave: Rides a wave of the hero's own energy.
  07-10 Dimension Travel: Crosses into other dimensions.
  11-12 Energy Path: Travels along a beam or a current.
  13-14 Floating Disc: Rides a hovering platform of force.
  15-20 Gateway: Opens a portal that anyone can use.
  21-26 Gliding: Soars on the wind.
  27-28 Hyper-Digging: Tunnels at great speed.
  29-34 Hyper-Leaping: Jumps enormous distances.
  35-42 Hyper-Running: Runs at great speed.
  43-46 Hyper-Swimming: Swims at great speed.
  47-52 Levitation: Floats straight up and down.
  53-56 Rocket: Flies on a jet of exhaust.
  57-58 Skywalk: Walks on air.
  59-64 Spiderclimb: Clings to walls and ceilings.
  65-72 Teleport Self: Vanishes and reappears elsewhere.
  73-76 Teleport Others: Sends others elsewhere in an instant.
  77-78 Telereformation: Dissolves, then forms a new body elsewhere.
  79-80 Time Travel: Visits the past or the future.
  81-82 Troubleseeker: Is carried to wherever help is needed.
  83-93 True Flight: Flies freely and fast.
  94-97 Water Walking: Walks on liquids.
  98-00 Whirlwind: Flies on a spinning column of air.
