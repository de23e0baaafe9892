import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readVersioned } from '../formats/format';
import { packText } from '../formats/packed-link';
import { findLinks } from '../formats/pasted-links';
import { toChallenge } from '../guessing/challenge';
import { seededRandom } from '../random';
import { addDays } from '../words/calendar';
import { type Book, BOOK_SAVE, newBook } from './book';
import {
  asSelf,
  duelPost,
  MAX_FRIENDS,
  mergeBooks,
  withoutFriend,
  withoutOld,
  withPost,
} from './changes';
import { parsePostCode, type Post, tidyNickname, toPostCode } from './post';
import { canCompare, playToBeat, pointsFor, tableOf } from './table';
import { bookWith, postBy, scoreBy, TODAY } from './testing/friends';

const fixture = (name: string) =>
  JSON.parse(readFileSync(`engine/friends/fixtures/${name}.json`, 'utf8'));
const WEEK = { language: 'en', from: '2026-12-21', to: '2026-12-27' };
const CODE = toChallenge('otter', seededRandom('salt'));

const anyScore = fc.record({
  game: fc.constantFrom('twogg', 'wordle'),
  language: fc.constantFrom('en', 'de'),
  date: fc.nat(6).map((days) => addDays(TODAY, -days)),
  won: fc.boolean(),
  score: fc.nat(30),
  hints: fc.nat(4),
  isColoured: fc.boolean(),
  guesses: fc.array(fc.stringMatching(/^[a-zäß]{1,12}$/), { maxLength: 40 }),
});

describe('a post', () => {
  test.each(fixture('posts-v1'))('of version 1 opens', ({ code, post }) => {
    expect(parsePostCode(code)).toEqual({ ok: true, value: post });
  });

  test('comes back whole, and any cut is seen', () => {
    const name = fc.string({ unit: 'grapheme' }).map(tidyNickname).filter(Boolean);
    fc.assert(
      fc.property(
        name,
        fc.array(anyScore, { minLength: 1, maxLength: 3 }),
        fc.nat(),
        (nickname, scores, cut) => {
          const post: Post = { ...postBy('a', ...scores), people: [{ id: 'a', name: nickname }] };
          const code = toPostCode(post);
          expect(parsePostCode(code)).toEqual({ ok: true, value: post });
          expect(parsePostCode(code.slice(0, cut % code.length)).ok).toBe(false);
        },
      ),
    );
  });

  const sent = (score: unknown[], people = [['ana', 'Ana']]) =>
    packText(JSON.stringify([people, [score], null]));
  const PLAY = [0, 1, 2, 0, 0, 'e'];
  test.each([
    ['a game to come', sent(['chess', 'en', TODAY, PLAY]), 'newer'],
    ['a language to come', sent(['twogg', 'xx', TODAY, PLAY]), 'newer'],
    ['no real date', sent(['twogg', 'en', '2026-02-30', PLAY]), 'broken'],
    ['a score below zero', sent(['twogg', 'en', TODAY, [0, 1, -5, 0, 0, '']]), 'broken'],
    ['no name', sent(['twogg', 'en', TODAY, PLAY], [['ana', ' \u202e']]), 'broken'],
    ['someone else’s score', sent(['twogg', 'en', TODAY, PLAY], []), 'broken'],
    ['an adventure with no par', sent(['adventure', 'en', TODAY, PLAY]), 'broken'],
    ['an adventure in German', sent(['adventure', 'de', TODAY, PLAY, 0, 40]), 'broken'],
    ['a word with its own par', sent(['twogg', 'en', TODAY, PLAY, 0, 40]), 'broken'],
    ['too much in it', packText(' '.repeat(1e6)), 'too-large'],
  ])('with %s is refused', (_, code, error) => {
    expect(parsePostCode(code)).toEqual({ ok: false, error });
  });

  test('is found in a chat, also where mail has wrapped it', () => {
    const [one, two] = [postBy('Ana', {}), postBy('Ben', {})].map(toPostCode);
    const chat = `Ana: (https://a.example/#/friends/${one}).\n> #/friends/${two!.slice(0, 30)}\n> ${two!.slice(30)}\n#/friends/${one}`;
    expect(findLinks(chat, 'friends/', parsePostCode).map(({ code }) => code)).toEqual([one, two]);
  });
});

test.each([
  ['on par', {}, 2, 5],
  ['two under', { score: 0 }, 2, 7],
  ['on par with two hints', { hints: 2 }, 2, 3],
  ['on par with colours', { isColoured: true }, 2, 3],
  ['far over', { score: 30 }, 2, 1],
  ['far under', { score: 1 }, 20, 10],
  ['lost', { won: false, score: 0 }, 2, 0],
  ['lost, with no par yet', { won: false }, undefined, 0],
  ['won, with no par yet', {}, undefined, undefined],
])('the points for a game that is %s', (_, play, par, points) => {
  expect(pointsFor(scoreBy('ana', play), par)).toBe(points);
});

describe('an adventure', () => {
  const ADVENTURE = { game: 'adventure', score: 50, undos: 0, par: 50 } as const;

  test.each([
    [{ score: 48 }, 5],
    [{ score: 52 }, 5],
    [{ score: 53 }, 4],
    [{ score: 40 }, 7],
    [{ hints: 2 }, 3],
    [{ undos: 5 }, 4],
    [{ score: 200 }, 1],
  ])('with %j at par 50 gets %i points', (play, points) => {
    expect(pointsFor(scoreBy('ana', { ...ADVENTURE, ...play }), 50)).toBe(points);
  });

  test('is on the table of every language, with the par that it brings', () => {
    const book = bookWith(postBy('Ana', { ...ADVENTURE }, { won: false }));
    for (const language of ['en', 'de'])
      expect(tableOf(book, { ...WEEK, language })[0]).toMatchObject({ name: 'Ana', points: 5 });
  });
});

describe('the table', () => {
  const pars = { [`twogg.en.${TODAY}`]: 2, 'twogg.en.2026-12-21': 4 };
  const rowsOf = (book: Book) =>
    tableOf({ ...book, pars }, WEEK).map(({ place, name, points }) => [place, name, points]);

  test('adds a week up in one language, shares a place, and ranks a loss above no game', () => {
    const book = bookWith(
      postBy('Ana', {}, { date: '2026-12-20' }, { language: 'de' }),
      postBy('Ben', { score: 3 }, { date: '2026-12-21', score: 7, hints: 3 }),
      postBy('Cy', { won: false }),
    );
    expect(rowsOf(book)).toEqual([
      [1, 'Ana', 5],
      [1, 'Ben', 5],
      [3, 'Cy', 0],
      [4, '', 0],
    ]);
  });

  test('is the same in whatever order, and however often, the links come', () => {
    const posts = fc.uniqueArray(fc.tuple(fc.constantFrom('Ana', 'Ben'), anyScore), {
      selector: ([name, { game, language, date }]) => name + game + language + date,
    });
    fc.assert(
      fc.property(posts, (all) => {
        const sent = all.map(([name, score]) => postBy(name, score));
        expect(rowsOf(bookWith(...[...sent].reverse(), ...sent))).toEqual(
          rowsOf(bookWith(...sent)),
        );
      }),
    );
  });

  test('keeps a first score, takes a new name, and numbers a namesake', () => {
    const renamed = {
      ...postBy('Ana', { score: 0 }),
      people: [{ id: 'ana', name: 'Ben' }],
    } as Post;
    const old = postBy('Ana', { date: '2026-12-01' });
    const book = bookWith(postBy('Ben', { score: 1 }), postBy('Ana', {}), renamed, old);
    expect(rowsOf(book).slice(0, 2)).toEqual([
      [1, 'Ben', 6],
      [2, 'Ben (2)', 5],
    ]);
  });

  test('makes one row of a player’s two devices', () => {
    const book = bookWith(postBy('Me', {}), postBy('Phone', { score: 0 }, { date: '2026-12-21' }));
    expect(rowsOf(asSelf(book, { id: 'phone', name: 'Ana' }))).toEqual([[1, 'Ana', 12]]);
  });

  test('has the opened link’s score to beat, or else the best', () => {
    const book = bookWith(
      postBy('Ana', { score: 1, hints: 3 }),
      postBy('Ben', {}),
      postBy('Me', { score: 0 }),
    );
    expect(playToBeat(book, book.scores)?.who).toBe('ben');
    expect(playToBeat({ ...book, rival: 'ana' }, book.scores)?.who).toBe('ana');
  });
});

describe('a book', () => {
  test('of version 1 opens whole', () => {
    const stored = fixture('book-v1');
    expect(readVersioned(BOOK_SAVE, stored)).toEqual({ ok: true, value: stored.data });
  });

  test.each([
    [1, 'new'],
    [2, 'later'],
    [-35, 'new'],
    [-36, 'old'],
  ])('takes a score %i days from today as %s', (days, arrival) => {
    expect(
      withPost(newBook('me'), postBy('Ana', { date: addDays(TODAY, days) }), TODAY).arrival,
    ).toBe(arrival);
  });

  test('says when it is full, and forgets those who stopped playing', () => {
    const full = bookWith(...Array.from({ length: MAX_FRIENDS }, (_, n) => postBy(`F${n}`, {})));
    expect(withPost(full, postBy('Ana', {}), TODAY).arrival).toBe('no-seat');
    expect(withoutOld(full, addDays(TODAY, 36))).toEqual(newBook('me'));
  });

  test('gets a removed friend back by their link or the player’s own group, and by nothing else', () => {
    const [post, before] = [postBy('Ana', {}), bookWith(postBy('Ana', {}))];
    const book = withoutFriend(before, 'ana');
    expect(withPost(book, post, TODAY, { id: 'group', isOwned: false }).book).toBe(book);
    expect(withPost(book, post, TODAY, { id: 'group', isOwned: true }).book.friends).toEqual(
      before.friends,
    );
    expect(mergeBooks(book, before)).toEqual(book);
    expect(withPost(book, post, TODAY).book).toEqual(before);
  });

  test('takes its identity from a backup only while it has no nickname', () => {
    const old = { ...bookWith(postBy('Ana', {})), name: 'Zoë' };
    expect(mergeBooks(newBook('new'), old)).toEqual({ ...old, ids: ['me', 'new'] });
    const named = mergeBooks({ ...newBook('new'), name: 'Z' }, old);
    expect(named).toMatchObject({ ids: ['new', 'me'], name: 'Z' });
    expect(mergeBooks(named, old)).toEqual(named);
  });
});

test('a reply holds the challenger’s game and the player’s, and nobody else’s', () => {
  const duel = { game: 'twogg', code: CODE, from: 'ana', line: 'Go on' } as const;
  const people = [
    { id: 'ben', name: 'Ben' },
    { id: 'ana', name: 'Ana' },
  ] as const;
  const book = bookWith({
    people,
    scores: [],
    duel: { ...duel, plays: [scoreBy('ana'), scoreBy('ben')] },
  });
  expect(canCompare(book, book.duels[0]!)).toBe(false);
  const reply = duelPost(
    book,
    { game: 'twogg', code: CODE, line: '', plays: [scoreBy('me')] },
    false,
  )!;
  expect(parsePostCode(toPostCode(reply))).toMatchObject({
    value: {
      people: [{ id: 'me' }, { name: 'Ana' }],
      duel: { ...duel, plays: [{ who: 'ana' }, { who: 'me' }] },
    },
  });
  const atAna = withPost(newBook('ana'), reply, TODAY).book;
  expect(canCompare(atAna, atAna.duels[0]!)).toBe(true);
});
