// A bank as the library ships it: a few long texts, which load far quicker than objects would, and
// are laid out to compress well. Each is unpacked when it is first needed.

import { once } from '@engine/once';
import type { GuessSource } from '@engine/queries/guesses';
import { linesOf } from '@engine/words/bank';
import {
  type Dictionary,
  type Entry,
  formatEntries,
  parseDictionary,
} from '@engine/words/dictionary';
import { packBank, packSorted, unpackBank, unpackSorted } from '@engine/words/packed-bank';
import { PARTS_OF_SPEECH, type WordList, writtenOf } from '@engine/words/word';
import { packRhymes, unpackRhymes } from './rhyme-packing';

export interface PackedBank {
  readonly id: string;
  readonly name: string;
  readonly language: string | null;
  readonly answers: string;
  /** A line for each answer. */
  readonly definitions: string;
  /** Likewise: its edition, its syllables, and a digit for each of its parts of speech. */
  readonly details: string;
  readonly guesses: string;
  readonly blocked: string;
  readonly rhymes?: string | undefined;
}

export interface BankModule extends PackedBank {
  /** Imports the entries that are no answers. */
  readonly dictionary: () => Promise<{ readonly default: string }>;
}

export function packLibraryBank(list: WordList, source: GuessSource): PackedBank {
  const { id, name, language, words } = list;
  const details = words.map(({ edition, syllables, partsOfSpeech = [] }) =>
    [
      edition,
      syllables,
      partsOfSpeech.map((part) => PARTS_OF_SPEECH.indexOf(part)).join(''),
    ].join(),
  );
  return {
    id,
    name,
    language,
    answers: packBank(words),
    definitions: words.map(({ definition }) => definition).join('\n'),
    details: details.join('\n'),
    guesses: packSorted(source.guesses()),
    blocked: packSorted(source.blocked()),
    rhymes: source.rhymes && packRhymes(source.rhymes(), source.guesses()),
  };
}

export function unpackAnswers(bank: PackedBank): WordList {
  const { id, name, language } = bank;
  const answers = unpackBank(bank.answers, language);
  if (!answers.ok) throw new Error(answers.error);
  const definitions = linesOf(bank.definitions);
  const details = linesOf(bank.details);
  const byLine = new Map([...new Set(details)].map((line) => [line, detailsOf(line)]));
  const words = answers.value.map((word, place) =>
    Object.assign(word, byLine.get(details[place] ?? ''), { definition: definitions[place] }),
  );
  return { id, name, language, words, isBuiltIn: true };
}

function detailsOf(line: string): object {
  const [edition, syllables, parts = ''] = line.split(',');
  return {
    edition: Number(edition),
    syllables: Number(syllables) || undefined,
    partsOfSpeech: [...parts].map((digit) => PARTS_OF_SPEECH[Number(digit)]),
  };
}

export function unpackGuesses({ guesses, blocked, rhymes }: PackedBank): GuessSource {
  const words = once(() => unpackSorted(guesses));
  return {
    guesses: words,
    blocked: () => unpackSorted(blocked),
    rhymes: rhymes === undefined ? undefined : () => unpackRhymes(rhymes, words()),
  };
}

export function packDictionary({ words }: WordList, dictionary: Dictionary): string {
  const answers = new Set(words.map(({ word }) => word));
  return formatEntries(
    [...dictionary].flatMap(([word, entry]) => (answers.has(word) ? [] : entry)),
  );
}

export function unpackDictionary(bank: PackedBank, text: string): Dictionary {
  const dictionary: Map<string, Entry> = parseDictionary(text);
  for (const answer of unpackAnswers(bank).words) {
    const { word, definition } = answer;
    if (definition) dictionary.set(word, { written: writtenOf(answer), definition });
  }
  return dictionary;
}
