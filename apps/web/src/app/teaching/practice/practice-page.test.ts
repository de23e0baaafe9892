import { ownList } from '@engine/lists/own-lists';
import { gradeByEstimate } from '@engine/words/difficulty';
import { press, question, textOf, visit } from '../../../../testing/pages';
import { notices, save, saved, settle } from '../../../../testing/site';
import { OwnLists } from '../../lists/own-lists';
import { SPEECH_PATIENCE_MS, VOICES_PATIENCE_MS } from './speaker';
import { LOOK_MS } from './word-prompt';

const FRENCH = { lang: 'fr-FR', localService: true };
const ENGLISH = { lang: 'en-GB', localService: true };
const box = () => document.querySelector<HTMLInputElement>('[aria-label="Your answer"]')!;
const prompt = () => textOf('app-word-prompt');
const pass = () => saved('practice.progress.own/a').pass;

function choose(words: Record<string, string | null>, language: string | null = 'fr') {
  const stored = Object.entries(words).map(([word, clue]) => [word, 'easy', clue]);
  save('lists', [{ id: 'own/a', name: 'Week', language: language ?? undefined, words: stored }]);
  save('practice.settings', { list: 'own/a' });
}

async function type(text: string) {
  box().value = text;
  box().dispatchEvent(new Event('input'));
  await settle();
}

async function answer(text: string) {
  await type(text);
  await press('Check');
}

function stubSpeech(voices: object[], speak = (utterance) => utterance.onstart()) {
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: jest.fn(speak),
    cancel: jest.fn(),
  });
  Object.assign(window, {
    speechSynthesis: speech,
    SpeechSynthesisUtterance: class {
      constructor(readonly text: string) {}
    },
  });
  return speech;
}

afterEach(() => Object.assign(window, { speechSynthesis: undefined }));

test('a missed word comes back until it is right, across a reload, and then the list ends', async () => {
  choose({ café: 'A café sells it' });
  await visit('practice');
  expect(prompt()).toBe('A ___ sells it4 letters');
  await press('Check');
  expect(pass().results).toEqual([]);
  await answer('cafe');
  expect(textOf('[role=status]')).toContain('Mind the accent: “é”, not “e”.');
  await visit('practice');
  await type('CAF');
  await press('é');
  await press('Check');
  expect(textOf('[role=status]')).toBe('Right! café');
  await press('Next');
  expect(textOf('app-list-end :is(.score h2, li)')).toBe('0 of 1 ↻ café missed, then right');
  const { id } = pass();
  await press('Try the missed ones again');
  expect([pass().id, box().value]).toEqual([id, '']);
  await answer('café');
  await press('Next');
  await press('Start again');
  expect([question(), pass().id]).toEqual(['Start again without handing in?', id]);
  await press('Start again', '[role=alertdialog]');
  expect(pass()).toMatchObject({ id: expect.not.stringMatching(id), results: [] });
});

test('a score that was handed in gives way without a question', async () => {
  choose({ café: 'Coffee' });
  save('class.pupil', { name: 'Ana', passes: [] });
  await visit('practice');
  await answer('café');
  await press('Next');
  await press('Hand in');
  await press('Start again');
  expect([question(), pass().results]).toEqual(['', []]);
});

test('another word with the same clue is no miss, unless the word was shown', async () => {
  choose({ vélo: 'bike', bicyclette: 'bike' });
  await visit('practice');
  const [asked, other] = pass().queue;
  await answer(other);
  expect(textOf('[role=status]')).toBe(`“${other}” fits too. Which other word does?`);
  await answer(asked);
  await press('Next');
  expect(textOf('[role=status]')).toBe('');
  save('practice.settings', { list: 'own/a', prompt: 'look' });
  await visit('practice');
  await answer(asked);
  expect(pass().results.map(({ isRight }) => isRight)).toEqual([true, false]);
});

test('a pupil who came by a link hears of backups with the score, and not before', async () => {
  jest.spyOn(navigator.storage, 'persist').mockResolvedValue(false);
  const words = gradeByEstimate([{ word: 'café', definition: 'Coffee' }]);
  (await visit('lists')).get(OwnLists).play(ownList('own/a', 'Week', words), 'practice');
  await settle();
  await answer('café');
  expect(notices()).toEqual([]);
  await press('Next');
  expect(notices()).toEqual([expect.stringContaining('may delete')]);
});

test('a new day begins a new pass, and the last score can still be had', async () => {
  choose({ café: 'Coffee' });
  await visit('practice');
  await answer('café');
  jest.setSystemTime(new Date(2026, 11, 26, 8));
  await visit('practice');
  expect(prompt()).toContain('Coffee');
  await press('Back to your last score');
  expect(textOf('.score h2')).toBe('1 of 1');
});

test('a word that another tab has answered is not counted against the next', async () => {
  choose({ café: 'Coffee', thé: 'Tea' });
  await visit('practice');
  const progress = saved('practice.progress.own/a');
  const [word, ...queue] = progress.pass.queue;
  const theirs = { ...progress.pass, queue, results: [{ word, isRight: true }] };
  save('practice.progress.own/a', { ...progress, pass: theirs });
  await answer(word);
  expect([pass(), box().value]).toEqual([theirs, '']);
});

test('the built-in list gives ten words, by their definitions', async () => {
  await visit('practice');
  await settle();
  expect(textOf('#done')).toBe('0 of 10 done');
  expect(prompt()).toMatch(/\w.*\d+ letters$/);
});

test('with no voice, a word with no definition gets a short look', async () => {
  choose({ chien: null });
  await visit('practice');
  expect(textOf('#prompt')).toBe('chien');
  await settle(LOOK_MS);
  expect(prompt()).not.toMatch(/chien|Hear/);
  await press('Look again');
  expect(textOf('#prompt')).toBe('chien');
  await type('c');
  expect(textOf('#prompt')).toBe('Now type it from memory.');
});

test('a late voice is used when it comes', async () => {
  const voices = [];
  const speech = stubSpeech(voices);
  speech.getVoices = () => [...voices];
  choose({ chien: null });
  await visit('practice');
  expect(prompt()).not.toContain('chien');
  await settle(VOICES_PATIENCE_MS);
  expect(prompt()).toContain('chien');
  voices.push(ENGLISH, FRENCH);
  speech.dispatchEvent(new Event('voiceschanged'));
  await settle();
  expect(speech.speak.mock.calls).toMatchObject([[{ text: 'chien', voice: FRENCH }]]);
  expect(prompt()).not.toContain('chien');
});

test.each([
  ['chien', 'fr', 0],
  ['chien', null, 0],
  ['otter', null, 1],
])('an English voice, for %s in %s, speaks %i times', async (word, language, times) => {
  const speech = stubSpeech([ENGLISH]);
  choose({ [word]: null }, language);
  await visit('practice');
  await settle(VOICES_PATIENCE_MS);
  expect(speech.speak).toHaveBeenCalledTimes(times);
});

test.each([
  ['reports an error', (utterance) => utterance.onerror({ error: 'synthesis-failed' })],
  ['stays silent', () => undefined],
])('a voice that %s gives way to a look', async (_, speak) => {
  stubSpeech([FRENCH], speak);
  choose({ chien: null });
  await visit('practice');
  await press('Hear the word');
  await settle(SPEECH_PATIENCE_MS);
  await press('Look again');
  expect(textOf('#prompt p')).toBe('chien The voice isn’t working just now.');
});
