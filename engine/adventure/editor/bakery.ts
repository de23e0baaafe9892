/** The story that docs/stories.md builds, step by step. */
export const BAKERY = `version: 3
title: The Night Bakery
summary: One loaf stands between you and bed.
intro: You forgot the last loaf. Bake it before the town wakes.
start: lane
score:
  asked: 5
  crock-open: 10
rooms:
  lane:
    name: Lane
    description: The bakery is north, beyond a mat that says GO AWAY.
    scenery:
      mat, doormat: It was cheaper than the other kind.
    exits:
      north:
        to: shop
        if: door-open
        refusal: The door is locked.
  shop:
    name: Shop
    description: Empty shelves. The kitchen is east.
    exits:
      south: lane
      east:
        to: kitchen
        lock:
          asks: The kitchen hatch wants tonight's password.
          opens: The hatch slides aside.
      west: cellar
  kitchen:
    name: Kitchen
    description: Still warm. The shop is west.
    exits:
      west: shop
  cellar:
    name: Cellar
    dark: You can smell yeast. The shop is east.
    description: Sacks of flour. The shop is east.
    exits:
      east: shop
things:
  dough:
    in: shop
    article: some
    description: It has risen, and wants an oven.
    verbs: bake
    uses:
      - on: oven
        ends: baked
        text: In it goes.
  oven:
    in: kitchen
    kind: fixed
    description: Hot enough for one more loaf.
  door:
    in: lane
    kind: scenery
    description:
      - if: door-open
        text: It stands open.
      - It has a keyhole.
    replies:
      knock: You are the one who would answer.
  key:
    in: lane
    description: Floury, like all that you own.
    uses:
      - on: door
        verbs: unlock, open
        sets: door-open
        text: The door gives way.
        hint: The door has a keyhole.
  bun:
    in: lane
    description: Yesterday's. Only a bird would want it.
    uses:
      - on: goose
        verbs: feed
        spends:
          - bun
          - goose
        text: The goose leaves with its bribe.
  goose:
    in: shop
    description: It looks hungry.
    threat:
      blocks: east
      appears: A goose guards the kitchen. Passing it would be unwise.
      warnings:
        - The goose hisses.
        - The goose takes aim. Leave now.
      onPassing: pecked
  nan:
    name: Nan
    article: none
    is: person
    in: lane
    description: She has never been known to sleep.
    topics:
      the cellar, dark:
        - unless: asked
          sets: asked
          gives: candle
          text: Nan lends you her candle.
        - It is under the shop, to the west.
      the goose: She says that it likes buns.
  candle:
    description: It has an hour left in it.
    light: true
  crock:
    in: cellar
    description: It has a heavy lid.
    container:
      opens: The lid grinds aside.
      holds: raisins
  raisins:
    article: some
    description: Your secret supply.
endings:
  baked:
    outcome: won
    text: The crust crackles. You may go to bed.
  pecked:
    outcome: lost
    text: The goose wins.
`;
