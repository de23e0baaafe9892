export const EMPTY_ROOM = `version: 3
title: My story
summary: A line about it.
intro: Tell the player where they are, and what they must do.
start: hall
rooms:
  hall:
    name: Hall
    description: It is empty, so far.
    exits:
      north: yard
  yard:
    name: Yard
    description: So is this.
    exits:
      south: hall
things:
  bell:
    in: hall
    description: It looks as if it would end something.
    verbs: ring
    uses:
      - { ends: done, text: It rings. }
endings:
  done: { outcome: won, text: The end. }
`;
