import { press, textOf, visit } from '../../../../testing/pages';
import { request, save, saved, settle } from '../../../../testing/site';
import { Preferences } from '../round/preferences';
import { Words } from '../../core/words/words';

const box = () => document.querySelector('input')!;
const warning = () => textOf('#draft-warning');
const answer = () => textOf('.messages > p:first-of-type');
const cited = () => textOf('.cited').match(/\w+(?=:)/g) ?? [];
const key = (letter: string) => document.querySelector(`app-word-keys [aria-label^="${letter}"]`)!;
const keyName = (letter: string) => key(letter).getAttribute('aria-label');

async function tap(element: Element | null) {
  (element as HTMLElement).click();
  await settle();
}
const tapTile = (letter: string) =>
  tap(document.querySelector(`[role=listitem] [data-letter=${letter}]`));

async function type(text: string) {
  Object.assign(box(), { value: text }).dispatchEvent(new Event('input'));
  await settle();
}

async function play(word: string, ...guesses: string[]) {
  const page = await visit('wordle');
  request('api/word').flush({ word, definition: 'What the test means' });
  await settle();
  for (const guess of guesses) {
    await type(guess);
    await press('Guess');
  }
  return page;
}

test('the keys type at the caret, and Backspace takes a whole letter', async () => {
  await play('science');
  await type('cafq\u0301');
  await tap(key('Backspace'));
  box().setSelectionRange(0, 0);
  await tap(key('S'));
  expect(box().value).toBe('scaf');
  await press('Enter');
  expect([saved('wordle.free').guesses, box().value]).toEqual([['scaf'], '']);
});

test('what is typed while a guess is checked is the next guess', async () => {
  const words = (await play('science')).get(Words);
  const vocabulary = new Promise<never>((resolve) => setTimeout(resolve, 100, { words: [] }));
  jest.spyOn(words, 'vocabularyFor').mockReturnValue(vocabulary);
  await type('stone');
  await press('Guess');
  await type('stonejazz');
  await press('Guess');
  await settle(100);
  expect(saved('wordle.free').guesses).toEqual(['stone', 'jazz']);
});

test('a new player sees what is certain, and a tap says which guesses prove it', async () => {
  await play('lantern', 'stone', 'dub', 'stole', 'stoke');
  expect([keyName('D'), keyName('N'), keyName('S')]).toEqual([
    'D, out for certain',
    expect.stringMatching(/^N, (in|placed) for certain$/),
    'S',
  ]);
  expect(textOf('app-known-line .lengths')).toBe('The word: 6 or more letters');
  await tapTile('D');
  expect([answer(), cited()]).toEqual(['D is not in the word. That follows from “dub”.', ['dub']]);
  await tapTile('N');
  expect(answer()).toBe(
    'N is somewhere in the word. That follows from “stone” and “stoke” together.',
  );
  expect(saved('wordle.free').marks).toEqual({});
  await type('a');
  expect(answer()).toBe('');
});

test('a tile marks its letter everywhere, and so do the keys under Mark', async () => {
  await play('lantern', 'stone', 'stole');
  await tapTile('S');
  expect([keyName('S'), textOf('[role=listitem]').match(/S in/g)!.length]).toEqual(['S, in', 2]);
  await press('Mark');
  await tap(key('S'));
  expect([keyName('S'), box().value]).toEqual(['S, out', '']);
  await press('Mark');
  await tap(key('S'));
  expect([keyName('S'), box().value]).toEqual(['S, out', 's']);
});

test('a draft that can’t be the word is told which clue says so, and is still taken', async () => {
  await play('lantern', 'stone', 'dub');
  await type('lantern');
  expect([warning(), cited()]).toEqual(['', []]);
  await type('burnt');
  expect(warning()).toBe(
    'Can’t be the word: this shares 2 letters with “dub”, but the word shares 0.',
  );
  expect(cited()).toEqual(['dub']);
  await press('Guess');
  expect([saved('wordle.free').guesses.at(-1), warning()]).toEqual(['burnt', '']);
});

test('pure turns all help off, and the settings under it are kept', async () => {
  const preferences = (await play('lantern', 'dub')).get(Preferences);
  preferences.change({ pure: true, colours: true });
  await type('dud');
  expect([keyName('D'), warning(), textOf('app-known-line')]).toEqual(['D', '', '']);
  expect(textOf('app-round-actions > *')).toBe('Mark Give up New game');
  expect(saved('wordle.free').colouredTurns).toBeUndefined();
  preferences.change({ pure: false });
  await settle();
  expect(keyName('D')).toBe('D, out for certain');
});

const RESULT = {
  id: 'a',
  kind: 'free',
  word: 'a',
  definition: null,
  won: true,
  score: 9,
  hints: 0,
};

test.each([
  ['turned it off', 'wordle.settings', { assist: false }],
  ['chose other help', 'wordle.settings', { realWordsOnly: true }],
  ['played without it', 'wordle.results', [{ ...RESULT, finishedAt: 1 }]],
])('a player who %s is only offered the assist', async (_, name, data) => {
  save(name, data);
  await play('lantern', 'dub');
  expect(keyName('D')).toBe('D');
  await press('Fill in what is certain');
  expect(keyName('D')).toBe('D, out for certain');
});

test('a new player keeps the assist at the next visit', async () => {
  await play('lantern', 'dub');
  await visit('wordle');
  expect(keyName('D')).toBe('D, out for certain');
});
