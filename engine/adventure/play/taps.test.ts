import fc from 'fast-check';
import { gradeByEstimate } from '../../words/difficulty';
import { BAKERY } from '../editor/bakery';
import { escapeRoom } from '../editor/escape-room';
import { EMPTY_ROOM } from '../editor/starters';
import { NO_MEMORY } from '../parser/intent';
import { after, commandsAt } from '../proof/states';
import { cloak, mill, workshop } from '../testing/examples';
import { hoard } from '../testing/hoard';
import { attic, play, shore, storyFrom } from '../testing/stories';
import { playAsHost } from '../testing/transcripts';
import { HOARD_WIN, LOCK_ANSWER, SHORE_WIN } from '../testing/walkthroughs';
import { type Command, NOTHING } from '../world/commands';
import { isInReach, isOpen, type State, thingsCarried } from '../world/state';
import { DIRECTIONS, type Story } from '../world/story';
import { lineFor } from './line-for';
import { playLine } from './play-line';
import { viewOf } from './view';

const bakery = storyFrom(BAKERY);
const words = gradeByEstimate(['apple', 'pear'].map((word) => ({ word, definition: null })));

function linesOffered(story: Story, state: State): string[] {
  const { here, carried, canWait } = viewOf(story, state);
  const taps = [...here, ...carried].flatMap((thing) => thing.taps);
  return [
    ...DIRECTIONS,
    ...(canWait ? ['wait'] : []),
    ...taps.map(({ line }) => line.toLowerCase()),
  ];
}

const spelledOut = (line: string) => line.replace(/^t /, 'take ').replace(/^u (?!\?)/, 'use ');

test.each<[string, Story, string]>([
  ['The Shore', shore, SHORE_WIN.join('; ')],
  ['The Hoard', hoard, HOARD_WIN.join('; ')],
  ['Cloak of Darkness', cloak, 'w; put cloak on hook; e; s; examine message'],
  [
    'the mill',
    mill,
    'u ?; n; e; t kipper; u kipper; w; turn on switch; n; u matches; s; wait; wait; n; e; u strongbox',
  ],
  ['the bakery', bakery, 't key; t bun; u key; n; u bun; t dough; u ?; e; u dough'],
  ['the empty room', storyFrom(EMPTY_ROOM), 'u bell'],
  ['an escape room', storyFrom(escapeRoom('Week 1', words, 'en')), 'u ?; n; u ?; n; u bell'],
  ['the workshop', workshop, 'u lever; t parrot; ask parrot about the lever'],
])('%s is won by taps alone', (_, story, lines) => {
  let session = playAsHost(story, []);
  for (const line of lines.toLowerCase().split('; ').map(spelledOut)) {
    if (line === LOCK_ANSWER) expect(viewOf(story, session.state).lock).not.toBeNull();
    else expect(linesOffered(story, session.state)).toContain(line);
    session = playAsHost(story, [line], session);
  }
  expect(viewOf(story, session.state).status).toBe('won');
});

/** Those of the proof, and every other that play can give. */
function everyCommand(story: Story, state: State): Command[] {
  const things = story.things.filter((thing) => isInReach(story, thing, state));
  const holders = things.filter((thing) => thing.surface ?? isOpen(thing, state));
  return [
    ...commandsAt(story, state),
    { verb: 'wait' },
    ...[NOTHING, ...things.map(({ id }) => id)].flatMap((thing) =>
      (['take', 'drop', 'use'] as const).map((verb) => ({ verb, thing })),
    ),
    ...things.flatMap(({ id, uses }) =>
      uses.flatMap(({ way }): Command[] => (way ? [{ verb: 'use', thing: id, way }] : [])),
    ),
    ...thingsCarried(story, state).flatMap(({ id }) =>
      holders.map((into): Command => ({ verb: 'drop', thing: id, into: into.id })),
    ),
  ];
}

/** No rule depends on what lies in what. */
const keyOf = (state: State) => JSON.stringify({ ...state, inside: undefined });

describe.each([shore, hoard, cloak, mill, bakery, attic, workshop])('in $title', (story) => {
  const resultOf = (state: State, line: string) =>
    keyOf(playLine(story, { state, history: [], memory: NO_MEMORY }, line).play.state);
  const turnsAt = (state: State) =>
    everyCommand(story, state).flatMap((command) => {
      const next = after(story, state, command);
      return next ? { command, next } : [];
    });
  // Random play would never get far into the long story by itself.
  const starts = [playAsHost(story, [])];
  for (const line of story === hoard ? HOARD_WIN.slice(0, -1) : [])
    starts.push(playAsHost(story, [line], starts.at(-1)));

  test('every command that takes a turn has a tap and a line that do the same', () => {
    const walks = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
    const property = fc.property(fc.constantFrom(...starts), walks, (start, picks) => {
      let { state } = start;
      for (const pick of picks) {
        const open = turnsAt(state).filter(({ next }) => next.ending === null);
        state = open[pick % open.length]?.next ?? state;
      }
      const tapped = linesOffered(story, state).map((line) => resultOf(state, line));
      const turns = turnsAt(state).filter(({ command }) => command.verb !== 'answer');
      const untapped = turns.filter(({ next }) => !tapped.includes(keyOf(next)));
      const unspelled = turns.filter(
        ({ command, next }) => resultOf(state, lineFor(story, state, command)) !== keyOf(next),
      );
      expect([untapped, unspelled].map((list) => list.map(({ command }) => command))).toEqual([
        [],
        [],
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('the view', () => {
  const thingsAfter = (story: Story, lines: string) => {
    const { here, carried } = viewOf(story, play(story, lines).state);
    return [...here, ...carried];
  };
  const labels = (lines: string, id: string) =>
    thingsAfter(workshop, lines)
      .find((thing) => thing.id === id)
      ?.taps.map(({ label }) => label);

  test('offers a switch or a garment only the way that it can go', () => {
    expect(labels('-', 'lamp')).toEqual(['Take', 'Turn on', 'Examine']);
    expect(labels('u lamp', 'lamp')).toEqual(['Take', 'Turn off', 'Examine']);
    expect(labels('wear hat; e', 'hat')).toEqual(['Take off', 'Examine', 'Drop']);
  });

  test('shows what is worn, numbers namesakes, and says that a lock wants a code', () => {
    expect(thingsAfter(cloak, '-')).toMatchObject([{ name: 'cloak', isWorn: true }]);
    expect(thingsAfter(workshop, '-').map(({ name }) => name)).toContain('key (2)');
    expect(viewOf(mill, play(mill, '-').state).lock).toBe('code');
  });

  test('says which ways lead to another floor', () => {
    const { exits } = viewOf(mill, play(mill, 'type 1848; n').state);
    expect(exits.map(({ leads }) => leads)).toEqual(['down', undefined, undefined]);
  });
});
