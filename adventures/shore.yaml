# A story is rooms on a grid, things, and endings.
#
# rooms    An exit is a room's id, or has `to`, `if` (flags that open it), `refusal`, `text` and
#          `aliases`. `scenery` describes what can only be examined, under its names.
# things   `kind` is portable (the default), fixed or scenery. A thing with no `in` stays out of
#          play until a use `gives` or `reveals` it. A `threat` is deadly until a use spends it.
# uses     Using a thing does the first use that fits: `on` and `with` at hand, `in` the room, `if`
#          and `unless` the flags. It `sets` flags, `spends`, `gives` or `reveals` things, or `ends`
#          the story. A use that does none of these answers a wrong try, and takes no turn.
# verbs    On a thing, they mean using it (blow horn). On a use, they take its target (open box).
# replies  Answers to other verbs, for a thing or a room. They change nothing.
#
# A description or reply can be a list of versions, and the first whose flags fit is shown.

version: 1
title: The Shore
summary: Shipwrecked, with one sail on the horizon. A short first adventure that shows you the ropes.
intro: |
  You wake with sand in your ear and no ship under you. There is another one far out to sea, and if you can light the old beacon on the headland, it will take you home.
  Move with n, e, s and w. Take, drop and use things with t, d and u, or just say what you want to do.
start: beach
next: hoard

rooms:
  beach:
    name: Beach
    description: >-
      White sand runs east and west, with a dent in it the shape of you. The ocean lies to the
      south, looking innocent. To the north, a cliff climbs to the headland. Something glints among
      the rocks to the east.
    exits:
      north:
        refusal: The cliff is too sheer to climb. There must be another way up.
      east: rocks
      south:
        refusal: The ocean is there, and you have only just got out of it.
      west: driftwood
    scenery:
      dent, shape: A good likeness, though it flatters the nose.
      rocks, glint, something: Something small and made of metal, a short walk east.
    replies:
      swim: You tried that all night, and this is where it got you.
      shout, wave: The ship is a mile too far off for that. It would notice a fire.

  rocks:
    name: Rock Pools
    aliases: [rocks]
    description: >-
      The beach ends at a tumble of black rocks, where the tide has turned out its pockets. The only
      way on is back west.
    exits:
      north:
        refusal: The cliff leans out over you here. There is no way up.
      east:
        refusal: Beyond the rocks there is only deep water.
      south:
        refusal: The ocean is there, and would be glad to have you back.
      west: beach
    scenery:
      rocks, rock, black rocks, pools, pool: Slippery, sharp, and full of small pools with nothing in them but sky.

  driftwood:
    name: Driftwood Beach
    description: >-
      Another stretch of beach, strewn with planks that you last saw arranged as a ship. The sand
      goes on east and west.
    exits:
      north:
        refusal: The cliff is no lower here. It seems to drop away further west.
      east: beach
      south:
        refusal: The ocean is there, still chewing on the rest of your ship.
      west: palms

  palms:
    name: Palm Beach
    description: >-
      The cliff sinks to a steep bank, and one palm leans over the beach. A line of footprints, each
      as long as your arm, comes from the west, stops at a sign, and goes back again.
    exits:
      north:
        refusal: The bank crumbles under your feet. Whoever made the footprints went west.
      east: driftwood
      south:
        refusal: The ocean is there. It has not changed its ways.
      west: cove
    scenery:
      palm, palm tree, tree: It has no coconuts. It is that sort of island.
      bank, steep bank: Loose sand, and too steep to climb.
      footprints, prints, footprint, tracks: Bare feet, with four toes each and claws on all of them.
      sign, notice: >-
        It says, in a neat hand: “BEWARE OF THE ORK. He fears nothing but the hunting horn, which I
        have locked up safely. Has anybody seen my key? The Beacon Keeper.”

  cove:
    name: Sandy Cove
    description: >-
      The beach curls up and ends in a quiet cove. A path leads north towards the jungle, and the
      sand runs back east.
    exits:
      north: jungle-edge
      east: palms
      south:
        refusal: The ocean is there, pretending to be a lagoon.
      west:
        refusal: The island stops here, and so should you.
    scenery:
      cove: It would be a fine place for a holiday that you had chosen.

  jungle-edge:
    name: Edge of the Jungle
    description:
      - if: ork-gone
        text: >-
          The path runs north into the jungle and south to the cove. Birds have begun to sing in the
          trees, like people who were never frightened at all.
      - >-
        You stand at the edge of a jungle. The path runs north under the trees, where something
        large is breathing, and south to the cove. Somebody has left a tidy heap of bones.
    exits:
      north: jungle
      south: cove
    scenery:
      bones, bone, heap, tidy heap: Sorted by size. Whoever did it has time on his hands, and an appetite.
      birds, bird: They keep well out of reach.
    replies:
      listen:
        - if: ork-gone
          text: Birdsong, and a long way off, somebody still running.
        - Slow, wet breathing, from the north. It sounds peckish.

  jungle:
    name: Deep Jungle
    description:
      - if: ork-gone
        text: >-
          The path runs north, towards a smell of smoke, and south. There is an ork-shaped hole in
          the undergrowth.
      - The trees close overhead. The path squeezes on to the north, and the way back is south.
    exits:
      north: camp
      south: jungle-edge

  camp:
    name: Ork’s Camp
    aliases: [clearing]
    description: >-
      In a trampled clearing, a pot about your size hangs over a fire of glowing coals. One path
      leads east, uphill, and another back south.
    exits:
      east: thicket
      south: jungle
    scenery:
      pot, cauldron, stew, onion, onions: Water, two onions, and a space left for you.

  thicket:
    name: Thicket
    description:
      - if: vines-cut
        text: A ragged gap in the thicket leads east to some steps. The camp is west.
      - The path climbs east towards some steps, and disappears into the thicket. The camp is west.
    exits:
      east:
        to: steps
        if: vines-cut
        refusal: The vines are in the way, and they won’t be pushed. They will have to be cut.
      west: camp
    scenery:
      thicket, gap: Thorns, mostly, and none of them pleased to see you.
      steps, stairs: Stone steps, to the east, going up.

  steps:
    name: Keeper’s Steps
    aliases: [stairs]
    description: >-
      Stone steps climb north to the headland, out in the wind. A slate is propped on the lowest
      one. The thicket is west.
    exits:
      north: { to: headland, aliases: 'stone steps, stairs' }
      west: thicket
    scenery:
      steps, stairs, stone steps: Ninety-nine of them, worn down by one pair of boots.
      slate: >-
        It says: “Out of matches. Gone to borrow a coal from the ork. Have nothing to carry it in,
        but any old shell would do. Back soon. The Beacon Keeper.”

  headland:
    name: Headland
    aliases: [top]
    description: >-
      The whole ocean is spread out below, with the ship creeping along its rim. Grass streams in
      the wind. The steps lead back south.
    exits:
      north:
        refusal: That way is a great deal of air, and then the ocean.
      south: { to: steps, aliases: stone steps }
    scenery:
      grass, wind: The wind is blowing out to sea. It would fan a flame nicely.
      steps, stairs: They lead south, and look longer from the top.
    replies:
      shout, wave: The wind takes it away. The ship is watching for a fire, not for you.

things:
  key:
    aliases: [brass key, label]
    in: rocks
    description: A small brass key, with a label that says “Box. Do not lose.”
    verbs: [turn]
    uses:
      - on: box
        verbs: [open]
        sets: box-open
        spends: key
        reveals: horn
        text: >-
          The key turns, and stays in the lock for good. The box opens, and a hunting horn tumbles
          out at your feet.
        hint: A locked box and a lost key are seldom far apart. Try both ends of the beach.
      - on: ork
        text: The ork has no keyhole. He does have a mouth, and shows it to you.
      - text: There is nothing here to unlock.

  shell:
    aliases: [seashell, sea shell, clam shell]
    in: rocks
    description: A clam shell, deep as a ladle and thick as a plate. It could hold something hot.
    uses:
      - on: fire
        verbs: [take, scoop, scoop up, fill]
        spends: shell
        gives: ember
        text: You scoop the fattest coal into the shell. You now have an ember, and all your fingers.
        hint: The beacon needs fire, and fire needs something to be carried in.
      - on: ork
        text: You hold out the shell. The ork is not in the mood for seafood.
      - on: vines
        text: The shell is thick and blunt. You need a proper blade.
      - on: box
        unless: box-open
        text: The shell is no match for the lock, which wants a key.
      - text: You hold it to your ear. It does the ocean, which you have heard enough of.
    replies:
      listen, blow: It does the ocean, which you have heard enough of.
      eat: Somebody got there first.

  box:
    aliases: [wooden box, chest, lock, keyhole, lid]
    in: cove
    description:
      - if: box-open
        text: It stands open, with the key stuck in its lock.
      - A stout wooden box, crusted with sand and marked IN CASE OF ORK. It is locked.
    replies:
      open, use:
        - if: box-open
          text: It is already open, and has no more surprises.
        - It is locked. Somewhere there must be a key.
      break, attack: It has been built to keep out an ork. You hurt your hand.
      shake:
        - unless: box-open
          text: Something slides about inside, with a faint toot.

  horn:
    aliases: [hunting horn, bugle, trumpet]
    description: A dented hunting horn. Around the rim it says “One blast per ork.”
    verbs: [blow]
    uses:
      - on: ork
        verbs: [scare]
        sets: ork-gone
        spends: ork
        text: >-
          The horn makes a noise like a cow falling down a well. The ork turns a paler green, claps
          his hands over his ears and leaves, without troubling to use the path.
        hint: The sign on the beach says what the ork is afraid of.
      - in: headland
        text: You blow until you see stars. The ship takes you for a seal. It needs a fire.
      - if: ork-gone
        text: You blow the horn. A long way off, somebody runs faster.
      - text: You manage a small toot. Better to save your breath for somebody who deserves it.

  ork:
    aliases: [orc, monster, creature, beast, napkin, ears]
    in: jungle
    description: Eight feet tall, green and hungry, with a napkin at his neck and very large, tender ears.
    threat:
      blocks: north
      appears: >-
        An ork appears, filling the path to the north, and tucks a napkin under his chin. Try to
        pass him and you are lunch. You can still go back south.
      warnings:
        - The ork looks you up and down, and gets out the salt.
        - The ork takes a step closer. It would be wise to do something, or to leave.
        - The ork opens his mouth very wide. This is your last chance to act or go south.
      onPassing: eaten
      onStaying: eaten-slowly
    replies:
      attack, push: You size him up, which takes a while. Fists won’t do it, but look at those ears.
      talk: “Lunch,” says the ork, by way of introduction.
      shout, scare: He winces. A much louder noise might do it.
      give: He is not interested in starters.
      take, use: He has the same plan for you.
      go: He fills the path north, and would eat you on the way past. South is safe.

  fire:
    aliases: [glowing coals, coals, coal, embers, hot coal, campfire, flames, smoke]
    kind: fixed
    in: camp
    description: A bed of red coals. One of them would light a beacon, if you had something to carry it in.
    replies:
      take, touch, use, scoop: Not with bare hands. You need a scoop that won’t burn, such as the sea leaves on a beach.

  cleaver:
    aliases: [knife, blade, axe]
    in: camp
    description: The ork’s kitchen cleaver. It is very sharp, and you prefer not to think why.
    verbs: [swing]
    uses:
      - on: vines
        verbs: [cut, attack, clear]
        sets: vines-cut
        spends: vines
        text: Six good swings, and the vines fall apart. It is the first salad this cleaver has made.
        hint: The ork left something sharp in his kitchen.
      - text: Nothing here needs chopping.

  vines:
    aliases: [vine, creepers]
    article: some
    kind: fixed
    in: thicket
    description: As thick as your wrist, and knotted right across the way east. A blade would get through.
    replies:
      cut, attack, break, pull, push, take, use: Hands won’t do it. You need something sharp.
      climb: They are all thorns on top.

  ember:
    aliases: [coal, hot coal, shell]
    description: A live coal, glowing comfortably in its shell. It will keep for as long as you need.
    uses:
      - on: beacon
        verbs: [light]
        ends: rescued
        text: You tip the ember into the driest of the wood, and the wind does the rest.
        hint: Take fire to the highest place on the island.
      - on: vines
        text: The vines are too green to burn. They need cutting.
      - text: It would be a pity to waste it on anything but the beacon.
    replies:
      blow: It glows a little brighter.

  beacon:
    aliases: [basket, iron basket, wood, dry wood, signal fire]
    kind: fixed
    in: headland
    description: An iron basket, stacked with dry wood. All it lacks is fire.
    replies:
      light, use: You have no flame to light it with. There was a fire in the ork’s camp.

  planks:
    aliases: [plank, driftwood, wood, wreck, wreckage]
    kind: scenery
    in: driftwood
    description: One still says UNSINKA.
    replies:
      take, use, make, light: They are sodden, and they have let you down once already.

  ocean:
    aliases: [sea, water, waves, tide, horizon]
    kind: scenery
    in: [beach, rocks, driftwood, palms, cove, headland]
    description: Blue, calm, and not a bit sorry.
    replies:
      drink: You had plenty last night.
      swim, go: You have only just got out of it.

  ship:
    aliases: [sail, boat]
    kind: scenery
    in: [beach, rocks, driftwood, palms, cove, headland]
    description: A white sail, in no hurry. Her lookout would spot a beacon at once.

  sand:
    aliases: [white sand, beach, shore]
    kind: scenery
    in: [beach, rocks, driftwood, palms, cove]
    description: Fine, white and, by now, in everything.
    replies:
      take: You have enough in your boots.
      dig: Under the sand you find wetter sand.

  cliff:
    aliases: [headland, old beacon]
    kind: scenery
    in: [beach, rocks, driftwood, palms]
    description: Sheer rock, with the unlit beacon on top. The way up must be inland, round to the west.
    replies:
      climb, go: You get about as high as your own knees. There must be a path, further west.

  trees:
    aliases: [tree, jungle, undergrowth, hole]
    kind: scenery
    in: [cove, jungle-edge, jungle, camp]
    description: Green, dripping, and too dense to enter except by the path.

  path:
    aliases: [trail]
    kind: scenery
    in: [cove, jungle-edge, jungle, camp, thicket]
    description: Trodden flat by very large feet.

endings:
  rescued:
    outcome: won
    text: >-
      The beacon roars. Far out, the sail shivers, narrows, and turns towards you. By sunset you are
      on deck in a dry blanket, telling the story, and the ork is already twelve feet tall.
  eaten:
    outcome: lost
    text: You make a dash for it. The ork, who has never had lunch delivered before, eats you.
  eaten-slowly:
    outcome: lost
    text: The ork decides that you have rested long enough to be tender, and eats you.
