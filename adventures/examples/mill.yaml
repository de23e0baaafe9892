# An example with a switch, a fuse, a code, a cat who wanders, and two floors.
version: 3
title: The Powder Mill
summary: Your aunt bricked up her savings, and left you the gunpowder.
intro: >-
  Your aunt has left you her savings, if you can get at them. She kept them under the old powder
  mill, and did not believe in doors.
start: yard
carrying: letter
counters:
  fuse: { start: 4, max: 4 }
events:
  - { after: turn, if: burning, adds: { fuse: -1 }, text: The fuse hisses. }
  - { after: turn, if: burning, atMost: { fuse: 0 }, in: cellar, ends: too-close }
  - after: turn
    if: burning
    atMost: { fuse: 0 }
    clears: burning
    sets: breached
    spends: keg
    text: The floor jumps, and dust comes up between the boards.
rooms:
  yard:
    name: Yard
    description: Nettles, and a stone that says BUILT 1848. The mill is north.
    scenery:
      stone: It says “BUILT 1848”. Your aunt called it the only number worth remembering.
      nettles: They have had the place to themselves.
    exits:
      north:
        to: mill
        aliases: door, in
        lock:
          asks: The door has a padlock with four wheels.
          opens: The padlock falls open.
          code: 1848
          hint: Your aunt had one number that she thought worth remembering.
  mill:
    name: Mill
    description: >-
      Two millstones, and a switch on the wall. Steps lead down to the north. The office is east,
      and the yard is south.
    scenery:
      millstones, stones: They were turned very gently.
    exits:
      north: { to: cellar, aliases: steps }
      east: office
      south: yard
  office:
    name: Office
    description: Every wall has a notice against smoking. The mill is west.
    scenery:
      notice, notices: They grow larger towards the door.
    exits:
      west: mill
  cellar:
    name: Cellar
    floor: -1
    dark:
      { unless: lit, text: 'It is dark, and smells of sulphur. The steps lead up to the south.' }
    description:
      - { if: breached, text: 'A ragged hole leads east, and the steps lead up to the south.' }
      - To the east is a wall of new brick. The steps lead up to the south.
    exits:
      south: { to: mill, aliases: steps }
      east: { to: vault, if: breached, aliases: hole, refusal: The wall is in the way. }
  vault:
    name: Vault
    floor: -1
    description: There is just room to stand among the bricks. The cellar is west.
    exits:
      west: cellar
things:
  letter:
    description: It says “Mind the cat. When it is lit, go upstairs and wait.”
  switch:
    in: mill
    kind: scenery
    aliases: light, lights
    verbs: flip, press
    description:
      - { if: lit, text: 'It is marked CELLAR, and is on.' }
      - It is marked CELLAR, and is off.
    uses:
      - { sets: lit, text: Light spills up the steps., hint: The cellar needs light. }
      - { clears: lit, text: The steps go dark. }
  cat:
    in: office
    is: animal
    description: It is playing with a box of matches, which it will not give up for nothing.
    events:
      - { after: turn, unless: fed, moves: { cat: [office, office, mill, mill] } }
  kipper:
    in: office
    description: It was filed under K.
    uses:
      - on: cat
        verbs: give, feed
        sets: fed
        spends: kipper
        gives: matches
        text: The cat settles down to the kipper, and you pocket the matches.
        hint: The cat has something that you need, and might swap it.
  matches:
    article: some
    description: Only a little chewed.
    uses:
      - on: keg
        unless: burning
        verbs: light
        sets: burning
        spends: matches
        text: The fuse catches. It is not a long one.
        hint: Your aunt did not leave you gunpowder for nothing.
  keg:
    in: cellar
    kind: fixed
    aliases: fuse, gunpowder, powder
    description: A keg of gunpowder with a fuse, snug against the wall.
  strongbox:
    in: vault
    kind: fixed
    verbs: open
    description: After all that, it isn’t even locked.
    uses:
      - { ends: rich, text: The lid lifts., hint: You have come all this way. Open it. }
endings:
  rich: { outcome: won, text: 'It is full of sovereigns, and there is a note: “Feed the cat.”' }
  too-close: { outcome: lost, text: 'The wall comes down, and so does everything else.' }
