import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readText } from '../../lists/reader/read-list';
import { gradeByEstimate } from '../../words/difficulty';
import { createGuide } from '../hints/guide';
import { askForHint, winsByHints } from '../hints/testing/players';
import { type Session, startSession } from '../play/session';
import { loadStory } from '../story-file/load-story';
import { lastReply, play, storyFrom } from '../testing/stories';
import { locksOf } from '../world/locks';
import type { Story } from '../world/story';
import { escapeRoom, MAX_ESCAPE_WORDS } from './escape-room';
import { lettersClue } from './escape-room-clues';
import { prove } from './trial';

function roomFor(language: string | undefined, ...lines: string[]): Story {
  const { words } = readText(lines.join('\n'), { language }).value;
  return storyFrom(escapeRoom('Week 1', words, language));
}

/** The list reader would take some of these words for a heading or a row. */
function doorFor(word: string): Story {
  return storyFrom(escapeRoom('Week 1', gradeByEstimate([{ word, definition: null }]), 'en'));
}

function hintsIn(story: Story, from: Session, count: number): [string[], Session] {
  const guide = createGuide(story);
  let session = from;
  const hints = Array.from({ length: count }, () => {
    session = askForHint(story, guide, session);
    return lastReply(session);
  });
  return [hints, session];
}

test.each([
  ['es', 'año', 'AÑO'],
  ['es', 'año', 'say an\u0303o'],
  ['es', 'año', 'please say the word “año” to the door'],
  ['es', 'año', 'look, then u año'],
  ['es', 'el año', 'look, u el año'],
  ['es', 'canción', 'u cancion'],
  ['de', 'Straße', 'STRASSE'],
  ['de', 'Straße', 'look. say STRAẞE'],
  ['de-CH', 'Strasse', 'u Straße'],
  [undefined, 'Straße', 'u STRASSE'],
  ['fr', 'la sœur', 'u la soeur'],
  ['fr', 'l’été', "look. say l'ete"],
  ['tr', 'ışık', 'look. say IŞIK'],
  ['ru', 'мой', 'look. say МОЙ'],
  ['hi', 'पानी', 'look. say पानी'],
  ['ko', '나무', 'look. say 나무'],
])('in %s, the lock of %s opens to “%s”', (language, word, typed) => {
  expect(play(roomFor(language, word), [typed]).state.flags).toEqual(['room-1-unlocked']);
});

test.each([
  [
    'es',
    'año',
    'ano',
    '“ano” is not the word. Its letters: 2 in the word, 2 in place, right length',
  ],
  ['es', 'año', 'u ano', '2 in the word, 2 in place'],
  ['es', 'año', 'look, then say ano', '2 in the word, 2 in place'],
  ['es', 'ano', 'año', '“año” is not the word. Its letters: 2 in the word'],
  [
    'es',
    'año',
    'say NIÑO',
    '“niño” is not the word. Its letters: 2 in the word, 0 in place, too long',
  ],
  ['es', 'el año', 'u el ano', '4 in the word, 4 in place, right length'],
  ['es', 'el año', 'el ano', '4 in the word, 4 in place, right length'],
  ['de', 'schön', 'u schon', '4 in the word, 4 in place'],
  ['de', 'Straße', 'u Strafe', '5 in the word, 4 in place, too short'],
  ['tr', 'kır', 'u kir', '2 in the word, 2 in place'],
])('in %s, the lock of %s answers “%s” with clues', (language, word, typed, clues) => {
  const session = play(roomFor(language, word), [typed]);
  expect(lastReply(session)).toContain(clues);
  expect(session.state.flags).toEqual([]);
});

test('each guess in a chain keeps its own spelling', () => {
  const story = roomFor('es', 'año', 'ano');
  expect(play(story, 'u año, n, u ano, n').state.room).toBe('outside');
  expect(play(story, 'u año, n, u año, n').state.room).toBe('room-2');
});

test.each([
  ['es', 'año', ['3 letters: A _ _', 'A Ñ _', 'Type “u año”.']],
  ['de', 'Fuß', ['4 letters: F _ _ _', 'F U _ _', 'F U S _', 'Type “u Fuß”.']],
  ['fr', 'l’été', ['4 letters: L _ _ _', 'L É _ _', 'L É T _', "Type “u l'été”."]],
  ['tr', 'iki', ['İ _ _', 'İ K _', 'Type “u iki”.']],
])('in %s, the hints spell %s as it is written', (language, word, expected) => {
  const story = roomFor(language, word);
  const [hints] = hintsIn(story, startSession(story, 'seed'), expected.length);
  expect(hints).toEqual(expected.map((hint) => expect.stringContaining(hint)));
});

test('hints start afresh at a lock whose word starts like an earlier one', () => {
  const story = roomFor('en', 'cat', 'car');
  const [, hinted] = hintsIn(story, startSession(story, 'seed'), 2);
  const [hints] = hintsIn(story, play(story, 'u cat; n', hinted), 1);
  expect(hints).toEqual(['Hint: The word has 3 letters: C _ _']);
});

test.each([
  ['es', 'cantar: Lo que haces cuando cantas', 'Lo que haces cuando ___”'],
  ['de', 'Straße: Eine STRASSE in der Stadt', 'Eine ___ in der Stadt”'],
  ['de', 'Fuß', 'letters: s f s u”'],
  ['es', 'ano', 'letters: o n a”'],
  ['hi', 'पानी', 'letters: न प ा ी”'],
])('in %s, the clue of “%s” ends in “%s', (language, line, clue) => {
  expect(lastReply(play(roomFor(language, line), 'look'))).toContain(clue);
});

test('hints and the shortest win open every lock, in any language', () => {
  const words = ['año', 'ano', '¿Qué tal?', 'Hola, Ana', 'Straße', 'œuf', 'IŞIK', 'мой', '나무'];
  const languages = fc.constantFrom(undefined, 'en', 'es', 'de', 'fr', 'tr');
  fc.assert(
    fc.property(
      languages,
      fc.shuffledSubarray(words, { minLength: 2, maxLength: 3 }),
      (language, list) => {
        const story = roomFor(language, ...list.map((word) => `"${word}"`));
        const guide = createGuide(story);
        const ask = (session: Session) => askForHint(story, guide, session);
        expect(winsByHints(story, startSession(story, 'seed'), ask)).toBe(true);
        expect(play(story, [prove(story).solution.join(', ')]).state.ending).toBe('free');
      },
    ),
    { numRuns: 15 },
  );
});

test.each([
  ['fire truck', 'fire truck'],
  ['a fire truck?', 'fire truck'],
  ['is it a fire truck?', 'fire truck'],
  ['try light house', 'light house'],
  ['u ice cream', 'ice cream'],
  ['bird of prey', 'bird of prey'],
  ['some water', 'water'],
  ['look, then say fire truck to the door', 'fire truck'],
])('“%s” is a guess at “%s”', (typed, guess) => {
  expect(lastReply(play(roomFor('en', 'violin'), [typed]))).toContain(`“${guess}” is not the word`);
  expect(play(doorFor(guess), [typed]).state.flags).toEqual(['room-1-unlocked']);
});

test.each(['north', 'south', 'look', 'hint', 'undo', 'map', 'inventory', 'help', 'go north'])(
  '“%s” stays a command at a lock that it would open',
  (word) => {
    const story = doorFor(word);
    for (const line of [word, `${word}.`, `i. ${word}`]) {
      expect(play(story, [line]).state.flags).toEqual([]);
    }
    for (const line of [`say ${word}`, `u ${word}`, `i. u ${word}`]) {
      expect(play(story, [line]).state.flags).toEqual(['room-1-unlocked']);
    }
  },
);

test.each(['open the door', 'unlock door', 'x door'])('“%s” tells if it is locked', (typed) => {
  const story = roomFor('en', 'violin');
  expect(lastReply(play(story, typed))).toContain('and it is locked.\nThe door wants a word.');
  expect(lastReply(play(story, ['violin', typed]))).toContain('you can go there');
});

describe('a long list', () => {
  const yamlFor = (length: number) => {
    const letter = (at: number) => String.fromCharCode(97 + (Math.floor(at) % 26));
    const lines = Array.from({ length }, (_, at) => `zo${letter(at / 26)}${letter(at)}`);
    return escapeRoom('Week 1', readText(lines.join('\n'), { language: 'en' }).value.words, 'en');
  };

  test('has a door for each word, and can be won', () => {
    const yaml = yamlFor(MAX_ESCAPE_WORDS);
    const story = storyFrom(yaml);
    const { verdict, solution } = prove(story);
    expect([yaml[0], locksOf(story).length, verdict]).toEqual(['v', MAX_ESCAPE_WORDS, 'fair']);
    expect(play(story, solution).state.ending).toBe('free');
  });

  test('says what it leaves out', () => {
    const yaml = yamlFor(MAX_ESCAPE_WORDS + 3);
    expect(yaml).toMatch(/^# .*100 words at most.* 3 words/);
    expect(locksOf(storyFrom(yaml))).toHaveLength(MAX_ESCAPE_WORDS);
  });
});

test.each(['runner: runs', 'walking: to walk', 'sunlight: the sun’s light.'])(
  'the door for “%s” gives letters, and no bare blank',
  (line) => {
    expect(lastReply(play(roomFor('en', line), 'look'))).toContain('It has these letters');
  },
);

test.each(['almost', 'begins', 'wronged', 'level', 'noon', 'first', 'abbot', 'access', 'below'])(
  'the jumble of “%s” has its letters, and no run of three from either end',
  (word) => {
    const jumble = lettersClue(word, 'en').split(': ')[1]!.split(' ');
    expect([...jumble].sort()).toEqual([...word].sort());
    expect(jumble.filter((letter, at) => letter === word[at]).length).toBeLessThan(word.length / 2);
    for (const run of [word.slice(0, 3), word.slice(-3)])
      expect(jumble.join('')).not.toContain(run);
  },
);

test('no clue has the letters in their own order', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[abc]{2,9}$/), (word) => {
      expect(lettersClue(word, 'en')).not.toContain([...word].join(' '));
    }),
  );
});

describe('a story file', () => {
  const yaml = readFileSync(join(__dirname, '../fixtures/spanish-lock.yaml'), 'utf8');

  test('names the language of its locks', () => {
    expect(play(storyFrom(yaml), 'u ano; n').state.room).toBe('hall');
    expect(play(storyFrom(yaml), 'u año; n; ring bell').state.ending).toBe('done');
  });

  test('is refused if that is no language tag', () => {
    expect(loadStory(yaml.replace('language: es', 'language: Spanish'), 'lock')).toMatchObject({
      error: [{ line: 2, message: expect.stringContaining('such as es, de or pt-BR') }],
    });
  });
});
