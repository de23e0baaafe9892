import { SHORE_WIN } from '@engine/adventure/testing/walkthroughs';
import { keyOf } from '@engine/words/letters';
import type { RequestHandler } from 'express';
import { By, Key } from 'selenium-webdriver';
import { definitionOf } from '../support/definitions';
import { startStaticHost } from '../support/servers';
import { SITE_FOLDER, SUBPATH } from '../support/site';
import { expect, test } from './fixtures';
import { box, control, type Tab } from './tab';

const MAIN = By.css('main');
const HINT = By.css('app-hint-button button');
const LOG = By.css('[role=log]');

const WORDS = new Map([
  ['A playful river animal', 'otter'],
  ['Where coffee is served', 'café'],
  ['The second month', 'February'],
]);

const STORY = `version: 2
title: The Cliff
summary: Down you go.
intro: Open the chest.
start: top
rooms:
  top: { name: Clifftop, description: Windy., exits: { south: beach } }
  beach: { name: Beach, description: Sandy., exits: { north: top } }
things:
  key: { in: top, description: Small., uses: [{ on: chest, ends: rich, text: It opens. }] }
  chest: { in: beach, kind: fixed, description: Locked. }
endings:
  rich: { outcome: won, text: Gold. }
`;

/** The same link on another site. */
const on = (site: string, link: string) => site + new URL(link).hash;

async function winTwogg(tab: Tab, language = 'en') {
  const { word } = await tab.savedRound('twogg.free');
  for (const letter of new Set(keyOf(word, language))) await tab.tap(control(letter.toUpperCase()));
  return word;
}

async function expectDefinition(tab: Tab, word: string, bank?: string) {
  const [definition] = await tab.read(By.css('app-outcome p'), /.+/s);
  expect(definition).toBe(definitionOf(word, bank));
}

test('TWoGG is won by taps', async ({ tab, newSite }) => {
  await tab.open(await newSite());
  await tab.tap(control('TWoGG'));
  await expectDefinition(tab, await winTwogg(tab));
  await tab.read(MAIN, /You won, with 0 misses/);
});

test('Wordle is won by typing, with a hint from its worker', async ({ tab, newSite }) => {
  await tab.open(`${await newSite()}#/wordle`);
  const { word } = await tab.savedRound('wordle.free');
  for (const hint of [/Meaning/, /Letter 1 is/]) {
    await tab.tap(HINT);
    await tab.read(MAIN, hint);
  }
  await tab.enter(box('Your guess'), 'q'.repeat(30));
  await tab.read(By.css('[aria-label=Guesses]'), /too long/);
  await tab.tap(HINT);
  // The solver's move may be the word, and is then asked about.
  await tab.read(By.css('body'), /Try “.+”|Yes, show it/);
  await tab.reload();
  await tab.read(MAIN, /Letter 1 is/);
  await tab.enter(box('Your guess'), word);
  await tab.read(MAIN, /You won in 2 guesses/);
});

test('an adventure resumes after a reload, and is won', async ({ tab, newSite }) => {
  await tab.open(`${await newSite()}#/adventure`);
  await tab.enter(box('Command'), ...SHORE_WIN.slice(0, 6));
  await tab.reload();
  await tab.read(LOG, /Taken\./);
  await tab.enter(box('Command'), ...SHORE_WIN.slice(6));
  await tab.read(LOG, /YOU WIN/);
});

test('a pasted list is shared, practised, handed in and marked', async ({ tab, newSite }) => {
  const [teacher, pupil] = await Promise.all([newSite(), newSite()]);
  await tab.open(`${teacher}#/lists`);
  await tab.type(box('Name'), 'Week 1');
  await tab.paste(box('Words'), [...WORDS].map(([clue, word]) => `${word}: ${clue}`).join('\n'));
  await tab.tap(control('Save the list'));
  await tab.tap(control('Share'));
  await tab.tap(control('Practice'));
  const [link] = await tab.read(box('The link'), /.+\/practice$/);

  await tab.open(on(pupil, link));
  await tab.tap(control('Practise'));
  for (let asked = 0; asked < WORDS.size; asked++) {
    const [clue] = await tab.read(By.css('app-word-prompt'), RegExp([...WORDS.keys()].join('|')));
    await tab.enter(box('Your answer'), WORDS.get(clue)!);
    await tab.type(control('Next'), Key.ENTER);
  }
  await tab.type(box('Your name or nickname'), 'Zoë');
  await tab.tap(control('Hand in'));
  const [handIn] = await tab.read(box('The link for your teacher'), /http.+/);

  await tab.open(on(teacher, handIn));
  await tab.read(By.css('tbody tr'), /Zoë\s+3\/3/);
});

test('the editor judges a story, and its link opens for a friend', async ({ tab, newSite }) => {
  const [author, friend] = await Promise.all([newSite(), newSite()]);
  await tab.open(`${author}#/editor`);
  await tab.read(MAIN, /It is fair/);
  await tab.paste(box('Story'), STORY.replace('south: beach', 'south: baech'));
  await tab.read(MAIN, /Did you mean "beach"/);
  await tab.paste(box('Story'), STORY);
  await tab.read(MAIN, /It is fair/);
  await tab.tap(control('Share'));
  const [link] = await tab.read(box('The link'), /http.+/);

  await tab.open(on(friend, link));
  await tab.read(By.css('h1'), /The Cliff/);
  await tab.enter(box('Command'), 'take key', 's', 'use chest');
  await tab.read(LOG, /YOU WIN/);
});

test('a French page plays a French word', async ({ tab, newSite }) => {
  await tab.open(`${await newSite()}?lang=fr#/twogg`);
  expect(await tab.savedRound('twogg.free')).toMatchObject({ list: 'built-in/french' });
  await expectDefinition(tab, await winTwogg(tab, 'fr'), 'french');
  await tab.read(MAIN, /gagné/i);
});

test('the static build plays under a subpath, with no API', async ({ tab, newSite }) => {
  // The definition is a download of its own, which here arrives only after the win.
  let release!: () => void;
  const won = new Promise<void>((resolve) => (release = resolve));
  const holdDefinitions: RequestHandler = async ({ path }, _, next) => {
    if (path.includes('/definitions/')) await won;
    next();
  };
  await tab.open(await newSite(() => startStaticHost(SITE_FOLDER, SUBPATH, holdDefinitions)));
  await tab.tap(control('TWoGG'));
  const word = await winTwogg(tab);
  await tab.read(MAIN, /You won/);
  release();
  await expectDefinition(tab, word);
});

test('the home page says when it is ready to play offline', async ({ tab, newSite }) => {
  await tab.open(`${await newSite()}#/`);
  await tab.read(By.css('footer'), /Ready to play offline/);
});

test('an error in a page is noticed, even across a reload', async ({ tab, newSite }) => {
  const page = `
    <button onclick="throw new Error('thrown')">Throw</button>
    <button onclick="Promise.reject(new Error('rejected'))">Reject</button>
    <button onclick="console.error('logged')">Log</button>`;
  await tab.open(await newSite(() => startStaticHost(SITE_FOLDER, '', (_, to) => to.send(page))));
  for (const name of ['Throw', 'Reject', 'Log']) await tab.tap(control(name));
  await tab.reload();
  expect((await tab.takeErrors()).join()).toMatch(/thrown.*rejected.*logged/);
});
