// What the second release stored in a browser, a link or a learning platform, in today's engine.

import { restoreSession } from '@engine/adventure/play/session-save';
import { parseStoryCode } from '@engine/adventure/story-file/story-link';
import { play, storyFrom } from '@engine/adventure/testing/stories';
import { fingerprintOf, withWords } from '@engine/teaching/results/hand-in-link';
import { parseHandInCode } from '@engine/teaching/results/testing/hand-ins';
import { wordSetOf } from '@engine/teaching/results/results';
import { parseBackup } from '@engine/saves/backup';
import { importBackup } from '@engine/saves/import';
import { kindOf, KINDS, saveOf, sessionName } from '@engine/saves/kinds';
import { parseChallenge } from '@engine/guessing/challenge';
import { parseListCode } from '@engine/lists/list-link';
import { entriesIn } from '@engine/lists/own-lists';
import { fromSuspendData } from '@engine/export/scorm/suspend-data';
import { withKeys, wordsToPlay } from '@engine/words/entry';
import { deviceOf, fixture, PROFILES, storedIn, textOf, valueOf } from './testing/release-2';

const NOW = Date.parse('2026-12-25T13:00:00Z');
const links = fixture('links');
const codeOf = (link: string, segment: number): string => links[link].route.split('/')[segment];

/** The list that the hand-ins and the SCORM package were made from. */
const shared = valueOf(parseListCode(codeOf('list', 1)));
const sharedEntries = withKeys(shared.entries, shared.language);

/** A set of words, as the page wrote them. */
const written = (words: readonly string[]) =>
  new Set(words.map((word) => sharedEntries.find(({ key }) => key === word)!.written));

/** A list now has entries, from which its words and their difficulties follow. */
function withWordsAsStored(list) {
  const words = wordsToPlay(entriesIn({ ...list, borrowed: [] }), list.language).map(
    ({ word, difficulty, definition, written }) => [
      word,
      difficulty,
      definition,
      ...(written ? [written] : []),
    ],
  );
  return { ...list, words };
}

const LATER_KINDS: unknown[] = [
  KINDS.reading,
  KINDS.tricky,
  KINDS.migrated,
  KINDS.imported,
  KINDS.backedUp,
  KINDS.taughtClass,
  KINDS.joinedClass,
  KINDS.classLists,
  KINDS.seat,
  KINDS.player,
  KINDS.playing,
  KINDS.address,
  KINDS.friends,
  KINDS.membership,
  KINDS.dailyAdventure,
  KINDS.adventureResults,
];
const RELEASED_KINDS = Object.entries(KINDS).filter(([, kind]) => !LATER_KINDS.includes(kind));

test.each(RELEASED_KINDS)('the second release has a sample of the kind %s', (_, kind) => {
  const names = PROFILES.flatMap(storedIn).map(([name]) => name);
  expect(names.map(kindOf)).toContain(kind);
});

describe.each(PROFILES)('the profile “%s”', (profile) => {
  // A schema drops a field that it doesn't name. A migration that moves one must say so here.
  test.each(storedIn(profile))('keeps every field of %s', (name, { data }) => {
    const kept = deviceOf(profile).get(name);
    expect({ data: name === 'lists' ? kept.map(withWordsAsStored) : kept }).toMatchObject({ data });
  });

  test('loses nothing but its local saves through its backup, imported once or twice', () => {
    const backup = valueOf(parseBackup(textOf(`${profile}/backup.json`)));
    // That release's backups had no languages.
    const kept = [...deviceOf(profile)].filter(
      ([name]) => !kindOf(name)?.isLocal && name !== KINDS.languages.name,
    );
    const once = importBackup(new Map(), backup, NOW).changes;
    const twice = new Map([...once, ...importBackup(once, backup, NOW).changes]);
    for (const device of [once, twice]) device.delete(KINDS.imported.name);
    expect(Object.fromEntries(once)).toEqual(Object.fromEntries(kept));
    expect(Object.fromEntries(twice)).toEqual(Object.fromEntries(kept));
    expect([...once.keys()].sort()).toEqual(Object.keys(fixture(`${profile}/backup`).data).sort());
  });
});

test('the teacher’s lists have their capitals, and their own and borrowed definitions', () => {
  const lists = saveOf(deviceOf('teacher'), KINDS.lists)!.map((list) => [
    list.name,
    entriesIn(list).map(({ written, clue }) => `${written} ${clue}`),
  ]);
  expect(Object.fromEntries(lists)).toEqual(fixture('teacher/seen').lists);
});

test('the author’s game of an own story is undone and goes on', () => {
  const device = deviceOf('author');
  const id = saveOf(device, KINDS.bookmark)!;
  const story = storyFrom(saveOf(device, KINDS.stories)!.find((own) => own.id === id)!.yaml, id);
  const session = valueOf(restoreSession(story, saveOf(device, KINDS.session, sessionName(id))!));
  const { commands, room, carried } = fixture('author/seen').goesOn[id];
  const { state } = play(story, commands, session);
  expect([state.room, new Set(state.carried)]).toEqual([room, new Set(carried)]);
});

describe('a link', () => {
  test.each(['twogg', 'wordle'])('to a challenge in %s holds its word and language', (game) => {
    const { word, written = word, language } = valueOf(parseChallenge(codeOf(game, 2)));
    expect([written, language]).toEqual([links[game].word, links[game].language]);
  });

  test.each(['list', 'borrowingList'])('to the %s holds all of it', (link) => {
    const { name, language, borrows, entries } = valueOf(parseListCode(codeOf(link, 1)));
    const definitions = Object.fromEntries(entries.map(({ written, clue }) => [written, clue]));
    const { route } = links[link];
    expect({ route, name, language, borrows, words: definitions }).toEqual(links[link]);
  });

  test.each(['handIn', 'gameHandIn'])('to the %s fits its list, and has each result', (link) => {
    const sent = valueOf(parseHandInCode(codeOf(link, 2)));
    const wordSet = wordSetOf(sharedEntries);
    const handIn = withWords(sent, wordSet);
    expect(sent.fingerprint).toBe(fingerprintOf(wordSet));
    expect([handIn.name, handIn.activity]).toEqual([links[link].name, links[link].activity]);
    for (const mark of ['right', 'mended', 'missed'] as const)
      expect(written(handIn[mark])).toEqual(new Set(links[link][mark]));
  });

  test('to a story holds its text', () => {
    expect(valueOf(parseStoryCode(codeOf('story', 1)))).toEqual({
      yaml: textOf('mill.yaml'),
      isPlayOnly: false,
    });
  });
});

test.each(['under-way', 'finished'])(
  'SCORM’s suspend data of a pass that is %s resumes',
  (state) => {
    const { list, [state]: run } = fixture('scorm');
    const { queue, results } = valueOf(
      fromSuspendData(run.cmi.suspend_data, {
        id: list,
        words: wordsToPlay(shared.entries, shared.language),
      }),
    );
    const marked = (isRight: boolean, isMended: boolean) =>
      written(
        results
          .filter((result) => result.isRight === isRight && !!result.isMended === isMended)
          .map(({ word }) => word),
      );
    expect([...written(queue)]).toEqual(run.seen.next);
    expect(marked(true, false)).toEqual(new Set(run.seen.right));
    expect(marked(false, true)).toEqual(new Set(run.seen.mended));
    expect(marked(false, false)).toEqual(new Set(run.seen.missed));
  },
);
