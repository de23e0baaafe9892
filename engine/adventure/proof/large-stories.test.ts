// The size of a search is counted in positions here. Its time is for the benchmark.

import { parse, stringify } from 'yaml';
import { independentPuzzles } from '../testing/large-stories';
import { MANY_PUZZLES_YAML, play, storyFrom } from '../testing/stories';
import { checkStory } from './check';

/** The nineteen locks, with more merged in. The search for the shortest win is cut short. */
function checkedWith(more: string) {
  const [base, extra] = [parse(MANY_PUZZLES_YAML), parse(more)];
  for (const [room, exits] of Object.entries(extra.exits ?? {}))
    Object.assign(base.rooms[room].exits, exits);
  const rooms = { ...base.rooms, ...extra.rooms };
  const things = { ...base.things, ...extra.things };
  const endings = { ...base.endings, late: { outcome: 'lost', text: 'Late.' } };
  const story = storyFrom(
    stringify({ ...base, ...extra, exits: undefined, rooms, things, endings }),
  );
  return checkStory(story, undefined, { memory: 2e6 });
}

test.each([
  ['nineteen locks', MANY_PUZZLES_YAML, 25],
  ['a hundred puzzles of five kinds', independentPuzzles(100), 130],
])('%s are fair in one order, and the win that is given wins', (_, yaml, most) => {
  const story = storyFrom(yaml);
  const { verdict, states, solution, isShortest, findings } = checkStory(story, undefined, {
    memory: 2e6,
  });
  expect({ verdict, isShortest, findings }).toEqual({
    verdict: 'fair',
    isShortest: false,
    findings: [],
  });
  expect(states).toBeLessThan(most);
  expect(play(story, solution).transcript.at(-1)!.paragraphs.at(-1)!.text).toBe('YOU WIN');
});

test.each([
  [
    'a switch that opens a door',
    `exits: {r3: {north: {to: den, if: up, refusal: Shut.}}}
rooms: {den: {name: Den, description: Small., exits: {south: r3}}}
things: {lever: {in: r1, kind: fixed, description: Iron., uses: [{sets: up, text: Up.}, {clears: up, text: Down.}]}}`,
  ],
  [
    'a door that one of them opens',
    `exits: {r3: {north: {to: den, if: f4, refusal: Shut.}}}
rooms: {den: {name: Den, description: Small., exits: {south: r3}}}`,
  ],
  [
    'a cat on its round',
    `things:
  cat: {in: r1, is: animal, description: Grey., events: [{after: turn, moves: {cat: [r1, r2, r3, r2]}}]}
  fish: {in: r0, description: Wet., uses: [{on: cat, sets: fed, text: Gone.}]}`,
  ],
  [
    'a fuse that is meant',
    `counters: {fuse: {max: 8}}
events:
  - {after: turn, if: lit, adds: {fuse: 1}, meant: the fuse}
  - {after: turn, atLeast: {fuse: 8}, ends: late, meant: the fuse}
things: {match: {in: r0, description: Red., uses: [{sets: lit, text: Fizz.}]}}`,
  ],
])('%s costs the other puzzles nothing', (_, more) => {
  const { verdict, states } = checkedWith(more);
  expect(verdict).toBe('fair');
  expect(states).toBeLessThan(40);
});

test('one key that can be broken is still found among them', () => {
  const { verdict, findings } = checkedWith(
    `things: {pebble: {in: r0, description: Grey., uses: [{on: qzaaoaa, spends: qzaaoaa, text: Crack.}]}}`,
  );
  expect(verdict).toBe('unfair');
  expect(findings[0]).toMatch(/^Dead end: using the pebble in .* spends the qzaaoaa\./);
});
