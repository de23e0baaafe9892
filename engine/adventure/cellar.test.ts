import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readVersioned } from '../formats/format';
import { loadStory } from './story-file/load-story';
import { viewOf } from './play/view';
import { checkStory } from './proof/check';
import { ADVENTURE_SAVE, restoreSession, toSave } from './play/session-save';
import { lastReply, play, storyFrom } from './testing/stories';
import { playAsHost } from './testing/transcripts';

const read = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const YAML = read('cellar.yaml');
const cellar = storyFrom(YAML, 'cellar');
const LIT = 'ask marta about the keeper; n';
const OPEN = `${LIT}; open chest`;

test.each([
  ['-', 'talk to marta', 'You could ask Marta about the keeper or the weather.'],
  ['-', 'ask marta about the lighthouse', 'his lamp and key.\n(Your score goes up by 2.)'],
  ['-', 'marta, where is the keeper?', 'She lends you'],
  ['-', 'ask her about weather', 'It rains.'],
  ['-', 'ask marta about dragons', 'You learn nothing about that from Marta.'],
  ['-', 'don’t ask marta about the keeper', 'nothing was done'],
  ['ask about keeper', 'score', 'Your score is 2 of 10.'],
  ['ask about keeper', 'give marta the key', 'Marta does not want the key.'],
  ['-', 'ask the landlady about the weather', 'It rains.'],
  ['ask about keeper', 'switch on lamp', 'The lamp is giving light already.'],
  ['-', 'sing', 'Not in front of the guests.'],
  ['-', 'kiss marta', 'Marta would only talk.'],
  ['-', 'down', 'Cellar\nYou can hear dripping.'],
  ['n', 'open chest', 'too dark'],
  ['ask about keeper; d lamp; n; d key', 'take key', 'Taken.'],
  ['ask about keeper; d key; n', 'open the chest', 'It needs a key.'],
  [LIT, 'put key in chest', 'The lid lifts.'],
  [LIT, 'put lamp in chest', 'You would have to open the chest first.'],
  [LIT, 'unlock the chest with the key', 'The lid lifts.\nIn the chest you find a coin.'],
  [OPEN, 'put the key in the chest', 'You put the key in the chest.'],
  [
    `${OPEN}; put key in chest; take coin from chest`,
    'look in chest',
    'In the chest you find a key.',
  ],
  [LIT, 'e', 'You are not ready.'],
  [LIT, 'say ice cream', '“ice cream” is not the word'],
  [LIT, 'it is creme brulee', 'It opens.'],
  [`${OPEN}; t coin; say Crème brûlée`, 'e', 'Your coin hums.'],
  [`${OPEN}; t coin; u creme brulee; e`, 'u crown', 'It won’t have a rival.'],
  [`${OPEN}; u creme brulee; e`, 'u crown', 'Your score is 10 of 10.\nYOU WIN'],
])('after “%s”, “%s” gets “%s”', (setup, line, reply) => {
  expect(lastReply(play(cellar, [line], play(cellar, setup)))).toContain(reply);
});

test('an answer that has done its work is said again, and takes no turn', () => {
  const { state } = play(cellar, 'ask about keeper; ask about keeper; ask about weather');
  expect([state.turns, state.carried]).toEqual([1, ['lamp', 'key']]);
});

test('it is fair, and both its shortest win and its hints win', () => {
  const { verdict, solution } = checkStory(cellar);
  expect([verdict, play(cellar, solution).state.ending]).toEqual(['fair', 'crowned']);
  let session = play(cellar, '-');
  for (let turn = 0; turn < 80 && !session.state.ending; turn++) {
    session = playAsHost(cellar, ['hint'], session);
    const line = /Type “(.+)”/.exec(lastReply(session))?.[1];
    if (line) session = play(cellar, [line], session);
  }
  expect(session.state.ending).toBe('crowned');
});

test('a dead end names the container that is left shut', () => {
  const oneWay = YAML.replace('exits: { west: cellar }', 'exits: {}').replace(
    'without: coin',
    'carrying: coin',
  );
  expect(checkStory(storyFrom(oneWay)).findings.join()).toMatch(
    /going east from Cellar leaves .*(chest|coin) behind/,
  );
});

test('the view hides what the dark does', () => {
  const names = (lines: string) =>
    viewOf(cellar, play(cellar, lines).state).here.map(({ name }) => name);
  expect([names('n'), names(OPEN)]).toEqual([[], ['chest', 'coin']]);
});

test('a save of version 2 knows what is in a container, at every turn', () => {
  const save = readVersioned(ADVENTURE_SAVE, JSON.parse(read('save-2.json'))).value;
  const session = restoreSession(cellar, save).value;
  expect(save).toEqual(toSave(session));
  expect(lastReply(play(cellar, 'x chest', session))).toContain('a key and a coin');
  expect(play(cellar, 'undo; undo', session).state.inside).toEqual({});
});

test.each([
  ['word: Crème brûlée, ', '', 'both a "word" and its "clue"'],
  ['atLeast: 2', 'atLeast: 4', 'more than the number of flags'],
  ['without: coin', 'without: coins', 'There is no thing "coins"'],
  ['met: 2', 'meet: 2', 'Nothing sets the flag "meet"'],
  ['met: 2', 'met: two', 'whole number'],
  ['description: Oak.', 'description: Oak.\n    kind: portable', 'A container stays in one room'],
])('with “%s” as “%s”, the fault says: %s', (from, to, message) => {
  expect(loadStory(YAML.replace(from, to), 'cellar').error).toEqual([
    { line: expect.any(Number), message: expect.stringContaining(message) },
  ]);
});
