# Cloak of Darkness was specified by Roger Firth, as one small game for every authoring system to
# tell in its own way. The design is his, and the words are ours.
version: 3
title: Cloak of Darkness
author: Wordhoard, from a design by Roger Firth
summary: An empty opera house, a dark bar, and a message that is easily spoiled.
intro: >-
  You come in out of the November rain, and find the opera house deserted. Somewhere in it, a
  message has been left for you. Find it, and read it.
start: foyer
wearing: cloak
counters:
  scuffs: { max: 2 }
rooms:
  foyer:
    name: Foyer
    description: >-
      Red plush and gilt, and nobody to admire them. The bar is south, and the cloakroom is west.
      The street is north.
    scenery:
      plush, gilt: It was meant to be seen over the heads of a crowd.
    exits:
      north: { refusal: 'You have only just arrived, and the rain has not let up.' }
      south: bar
      west: cloakroom
  cloakroom:
    name: Cloakroom
    description: Of all the hooks that once lined these walls, one is left. The foyer is east.
    exits:
      east: foyer
  bar:
    name: Bar
    dark:
      carrying: cloak
      text: It is pitch dark, and something soft lies underfoot. The foyer is north.
    description: >-
      A bare room, far plainer than the foyer to the north. Someone has written a message in the
      sawdust on the floor.
    exits:
      north: foyer
    events:
      - instead: [east, south, west, take, drop, use]
        dark: true
        adds: { scuffs: 1 }
        meant: blundering about in the dark bar twice
        text: You blunder, and your foot scuffs something. Better not do that in the dark.
things:
  cloak:
    aliases: velvet cloak, cape
    description: Wet black velvet. It is so black that it seems to drink the light around it.
    events:
      - instead: drop
        in: [foyer, bar]
        text: A good cloak belongs in a cloakroom.
  hook:
    in: cloakroom
    kind: scenery
    surface: true
    aliases: brass hook, peg
    description: A small brass hook.
  message:
    in: bar
    kind: fixed
    aliases: sawdust, writing
    verbs: read, examine, x, look, study, inspect
    description: It is written in the sawdust.
    uses:
      - atMost: { scuffs: 1 }
        ends: legible
        text: You crouch over the sawdust.
        hint: That cloak drinks the light, and the bar has none to spare.
      - ends: trampled
        text: You crouch over what is left of it.
endings:
  legible:
    outcome: won
    text: In neat letters, it says “You have won.”
  trampled:
    outcome: lost
    text: Between your own footprints, you can just make out “You have lost.”
