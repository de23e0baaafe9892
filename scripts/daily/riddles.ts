// Finds the riddles that the English bank holds, and shares them out among the settings.

import type { Pieces, Riddle, RiddleKind } from '@engine/adventure/daily/pieces';
import { ROTA } from '@engine/adventure/daily/rota';
import { VERBS } from '@engine/adventure/parser/verbs';
import { wordsOf } from '@engine/adventure/parser/words';
import { groupBy } from '@engine/group';
import { randomItem, seededRandom } from '@engine/random';
import { maskDefinition } from '@engine/words/mask';
import type { Word } from '@engine/words/word';

type Riddles = Pieces['riddles'];

/** Of each kind, for one setting. More would only add to its download. */
const MOST = 29;
/** The bank has one sound for each, which may not be the one that a player thinks of. */
const TWO_SOUNDS = /^(?:bass|close|dove|lead|live|read|route|tear|wind|wound)$/;

export function riddlesIn(words: readonly Word[], rhymes: readonly (readonly string[])[]): Riddles {
  const plain = words.filter(({ word, written }) => !written && /^[a-z]{4,8}$/.test(word));
  const known = plain.filter(({ familiarity }) => familiarity !== 'advanced');
  const forChildren = known.filter(({ familiarity }) => familiarity === 'child');
  const anagrams = indexed(known, (word) => [[...word].sort().join('')]);
  // Losing the last letter is too often just losing an ending, as in `rainy`.
  const longer = indexed(known, (word) =>
    [...word.slice(0, -1)].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  );
  const sounds = new Map(rhymes.flatMap((group, at) => group.map((word) => [word, at])));
  // The sounds are American. Words that are also spelled alike from their first vowel rhyme everywhere.
  const rhymeOf = (word: string): string[] =>
    sounds.has(word) && !TWO_SOUNDS.test(word)
      ? [`${sounds.get(word)} ${word.replace(/^[^aeiou]*(?=[aeiouy])/, '')}`]
      : [];
  const rhyming = indexed(forChildren, rhymeOf);

  return {
    loss: riddles(forChildren, (word) => longer.get(word)),
    rhyme: riddles(forChildren, (word) =>
      rhyming
        .get(rhymeOf(word).join())
        ?.filter((other) => !other.endsWith(word) && !word.endsWith(other)),
    ),
    anagram: riddles(known, (word) => anagrams.get([...word].sort().join(''))),
    // A thing's name has fewer synonyms than a verb or an adjective has.
    meaning: riddles(
      forChildren.filter(({ topics, partsOfSpeech }) => topics && partsOfSpeech?.[0] === 'noun'),
      () => [''],
    ),
  };
}

/** A word falls to a setting by its own spelling, so a correction to the bank moves no other. */
export function shareOf(all: Riddles, setting: string, text: string): Riddles {
  const told = new Set(wordsOf(text));
  const lotOf = ([word]: Riddle): number => seededRandom(word)() * ROTA.length;
  const share = (kind: RiddleKind): Riddle[] =>
    all[kind]
      .filter((riddle) => ROTA[Math.floor(lotOf(riddle))] === setting && !told.has(riddle[0]))
      .sort((one, other) => orderOf(kind, one) - orderOf(kind, other))
      .slice(0, MOST);
  return {
    loss: share('loss'),
    rhyme: share('rhyme'),
    anagram: share('anagram'),
    meaning: share('meaning'),
  };
}

function orderOf(kind: RiddleKind, [word]: Riddle): number {
  return seededRandom(`${kind} ${word}`)();
}

function indexed(
  words: readonly Word[],
  keysOf: (word: string) => string[],
): Map<string, string[]> {
  const pairs = words.flatMap(({ word }) => keysOf(word).map((key) => ({ key, word })));
  return new Map(
    [...groupBy(pairs, ({ key }) => key)].map(([key, group]) => [
      key,
      group.map((one) => one.word),
    ]),
  );
}

/** Leaves out commands, and words whose definition would have a blank or hold the other word. */
function riddles(
  words: readonly Word[],
  othersOf: (word: string) => readonly string[] | undefined,
): Riddle[] {
  return words.flatMap(({ word, definition }): Riddle[] => {
    if (!definition || VERBS.has(word) || maskDefinition(word, definition) !== definition)
      return [];
    const others = (othersOf(word) ?? []).filter(
      (other) => other !== word && !wordsOf(definition).includes(other),
    );
    const other = randomItem(others, seededRandom(`other ${word}`));
    if (other === undefined) return [];
    return [other ? [word, definition, other] : [word, definition]];
  });
}
