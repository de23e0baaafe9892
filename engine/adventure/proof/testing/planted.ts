import { storyFrom } from '../../testing/stories';

/** A hall, a yard to its east and a vault north of that. As it stands it is fair. */
export function vaultStory({
  keyIn = 'hall',
  yardExits = 'west: hall,',
  keyUse = '',
  more = '',
} = {}) {
  return storyFrom(`
version: 1
title: Vault
summary: A story for tests.
intro: Ring the bell.
start: hall
rooms:
  hall: {name: Hall, description: Bare., exits: {east: yard}}
  yard: {name: Yard, description: Wet., exits: {${yardExits} north: {to: vault, if: open, refusal: Shut.}}}
  vault: {name: Vault, description: Dark., exits: {south: yard}}
things:
  key:
    in: ${keyIn}
    description: Iron.
    uses: [{on: door, sets: open, spends: key, text: It opens., hint: Doors have keys.}, ${keyUse}]
  door: {kind: fixed, in: yard, description: Oak.}
  bell: {kind: fixed, in: vault, description: Brass., uses: [{ends: rung, text: Dong.}]}
  ${more}
endings:
  rung: {outcome: won, text: Done.}
  ${more && 'bitten: {outcome: lost, text: Ouch.}'}
`);
}
