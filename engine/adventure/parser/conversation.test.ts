import fc from 'fast-check';
import { submit } from '../play/session';
import { attic, lastReply, play, shore } from '../testing/stories';
import { SHORE_WIN } from '../testing/walkthroughs';
import { lexiconOf } from './lexicon';
import { COMPASS, GRAMMAR_WORDS } from './words';

describe('a missing name', () => {
  test.each([
    ['t', 'Take what?'],
    ['d', 'Drop what?'],
    ['u', 'Use what?'],
    ['pick up', 'Pick up what?'],
  ])('“%s” asks “%s”', (typed, question) => {
    expect(lastReply(play(shore, ['e', typed]))).toBe(question);
  });

  test('a new command drops the question', () => {
    expect(play(shore, 'e; t; w').state.room).toBe('beach');
    expect(play(shore, 'e; t; look; key').state.carried).toEqual([]);
    expect(play(shore, 'e; t; no; key').state.carried).toEqual([]);
  });

  test('the answer may be a thing that is also a verb', () => {
    expect(play(attic, 't; light').state.carried).toEqual(['light']);
  });
});

describe('a shared name', () => {
  test('asks, and takes no turn', () => {
    const session = play(attic, 'take key');
    expect(lastReply(session)).toBe('Which do you mean, the brass key or the iron key?');
    expect(session.state.turns).toBe(0);
  });

  test.each([
    ['take key; iron', ['iron-key']],
    ['take key; the brass one', ['brass-key']],
    ['take key; irno', ['iron-key']],
    ['take key; first', ['brass-key']],
    ['take coin; 2', ['blue-coin']],
    ['take key and coin; iron; 1', ['iron-key', 'red-coin']],
    ['take iron key; take key', ['iron-key', 'brass-key']],
    ['take iron key; drop key', []],
    ['take both coin', ['red-coin', 'blue-coin']],
  ])('%s', (lines, carried) => {
    expect(play(attic, lines).state.carried).toEqual(carried);
  });
});

test.each(['ship in a bottle', 'Do Not Disturb sign', 'light', 'constructor', 'Émile’s kite'])(
  'the name “%s” reaches its thing',
  (name) => {
    const start = play(attic, name.includes('kite') ? 'u brass key; n' : '-');
    const { id, description } = attic.things.find((thing) => thing.name === name)!;
    expect(play(attic, [`t ${name}`], start).state.carried).toEqual([id]);
    expect(play(attic, [`t ${name}`, `d ${name}`], start).state.moved[id]).toBe(start.state.room);
    expect(lastReply(play(attic, [`examine ${name}`], start))).toBe(description[0]!.text);
  },
);

describe('a chain', () => {
  test('stops at the first failure, and says so', () => {
    const session = play(shore, ['w. s. w']);
    expect(session.state.room).toBe('driftwood');
    expect(lastReply(session)).toContain('leave the rest undone');
  });

  test('stops at a new threat', () => {
    expect(play(shore, ['w x3 then n x3']).state).toMatchObject({ room: 'jungle', ending: null });
    expect(play(attic, ['read scroll and take light']).state.carried).toEqual([]);
  });

  test('stops at a last warning', () => {
    const session = play(shore, ['e. take all. w x4. n. n', 'drop all. take all']);
    expect(session.state).toMatchObject({ clock: 3, ending: null });
  });
});

test.each([
  ['tkae kye', '(Read as “take key”.)'],
  ['flibber key', 'I don’t know the word “flibber”. You could “examine key” or “use key”.'],
  ['take shelf', 'There is no “shelf” here. Did you mean “shell”?'],
  ['take horn', 'There is no “horn” here. You could try the key or the shell.'],
  ['should i take the key?', 'To do it, type “take key”.'],
  ['don’t take it', 'You said “don’t”'],
  ['take all', 'key: Taken.\nshell: Taken.'],
])('“%s” is answered with “%s”', (typed, reply) => {
  expect(lastReply(play(shore, ['e', typed]))).toContain(reply);
});

test.each([
  ['save', 'save'],
  ['/save', 'save'],
  ['please save my game', 'save'],
  ['restore', 'restore'],
  ['load', 'restore'],
  ['resume the game', 'restore'],
  ['save the key', undefined],
  ['don’t save', undefined],
  ['lod', undefined],
  ['exit', undefined],
])('“%s” asks the host for: %s', (typed, request) => {
  expect(play(shore, ['e', typed]).request).toBe(request);
});

describe('any input', () => {
  const { verbs, nouns } = lexiconOf(shore);
  const word = fc.oneof(
    ...[verbs, nouns, GRAMMAR_WORDS, COMPASS.keys(), ['.', ',', '?', '3', '__proto__']].map(
      (words) => fc.constantFrom(...words),
    ),
  );
  const sentence = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
  const stages = SHORE_WIN.map((_, turn) => play(shore, SHORE_WIN.slice(0, turn + 1)));
  const stage = fc.nat(stages.length - 1).map((turn) => stages[turn]!);

  test('gets a reply or makes a request, and never throws', () => {
    const line = fc.oneof(sentence, sentence, fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(stage, fc.array(line, { maxLength: 4 }), (start, lines) => {
        let session = start;
        for (const typed of lines) {
          session = submit(shore, session, typed);
          expect(session.request ?? lastReply(session)).toBeTruthy();
          // The history holds each turn of this game, after those of a game left by a restart.
          const { turns } = session.state;
          const own = session.history.slice(session.history.length - turns);
          expect(own.map((past) => past.turns)).toEqual([...Array(turns).keys()]);
        }
      }),
      { numRuns: 1000 },
    );
  });

  test('changes nothing after a negation or as a question', () => {
    const command = fc.oneof(
      fc.constantFrom(...SHORE_WIN, 'take all', 'drop all', 'undo', 'restart'),
      fc.tuple(fc.constantFrom(...verbs), fc.constantFrom(...nouns)).map((pair) => pair.join(' ')),
    );
    const frame = fc.constantFrom(
      'do not %',
      'never %',
      'should i %',
      '%?',
      'why %',
      'is it wise to %?',
    );
    fc.assert(
      fc.property(stage, frame, command, (start, around, inner) => {
        expect(submit(shore, start, around.replace('%', inner)).state).toBe(start.state);
      }),
      { numRuns: 1000 },
    );
  });
});
