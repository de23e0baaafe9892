// The English dictionary's entries besides the answers: the other headwords, and the inflections
// and spellings that lead to a headword. Forms are made from the headwords, and never guessed by
// cutting an ending off, which would take `news` for a plural and `corner` for a comparative.

import type { Entry, Form, Variant } from '@engine/words/dictionary';
import type { Answer } from './answers';
import { CorrectionError, type Corrections, type Defined, type Link } from './corrections';
import { regularFormsOf } from './inflections';
import { readBritishSpellings } from './spellings';

type Headwords = ReadonlyMap<string, Omit<Defined, 'definition'>>;

const SPELLINGS: readonly Form[] = ['British spelling', 'other spelling'];

export function otherEntries(
  answers: readonly Answer[],
  guesses: ReadonlySet<string>,
  corrections: Corrections,
  rankOf: (word: string) => number,
): Entry[] {
  const written = [...corrections.headwords.values()];
  const headwords: Headwords = new Map([
    ...answers.map(({ word, partsOfSpeech }) => [word, { written: word, partsOfSpeech }] as const),
    ...corrections.headwords,
  ]);
  check(answers, headwords, guesses, corrections);
  const variants = [...linksTo(headwords, guesses, corrections, rankOf)].map(
    ([word, link]): Variant => ({
      written: withCapitalsOf(headwords.get(link.base)?.written ?? '', word),
      ...link,
    }),
  );
  return [...written, ...variants];
}

function linksTo(
  headwords: Headwords,
  guesses: ReadonlySet<string>,
  { forms, offensive }: Corrections,
  rankOf: (word: string) => number,
): Map<string, Link> {
  const links = new Map([...forms].flatMap(([word, link]) => (link ? [[word, link]] : [])));
  // `sang` stands in place of `singed`.
  const irregular = new Set([...links.values()].map(({ base, form }) => `${base} ${form}`));
  const offer = (word: string, link: Link): void => {
    const isTaken = headwords.has(word) || forms.has(word) || links.has(word);
    if (!isTaken && !offensive.has(word)) links.set(word, link);
  };

  for (const [british, base] of readBritishSpellings()) {
    if (headwords.has(base)) offer(british, { base, form: 'British spelling' });
  }
  const spellings = [
    // A form of two words goes to the commoner.
    ...[...headwords.keys()]
      .sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1))
      .map((base) => ({ spelling: base, base })),
    ...[...links]
      .filter(([, { form }]) => SPELLINGS.includes(form))
      .map(([spelling, { base }]) => ({ spelling, base })),
  ];
  for (const { spelling, base } of spellings) {
    const parts = headwords.get(base)?.partsOfSpeech ?? [];
    for (const [word, form] of regularFormsOf(spelling, parts, (one) => guesses.has(one))) {
      if (!irregular.has(`${base} ${form}`)) offer(word, { base, form });
    }
  }
  return links;
}

/** `Monday` gives `Mondays`. */
function withCapitalsOf(headword: string, word: string): string {
  return /^\p{Lu}\p{Ll}/u.test(headword) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

function check(
  answers: readonly Answer[],
  all: Headwords,
  guesses: ReadonlySet<string>,
  { headwords, forms, offensive }: Corrections,
): void {
  const refuse = (file: string, cure: string, faulty: readonly string[]): void => {
    if (faulty.length > 0)
      throw new CorrectionError(`english/${file}: ${cure}: ${faulty.join(', ')}.`);
  };
  const linked = [...forms].flatMap(([word, link]) => (link ? [{ word, ...link }] : []));
  for (const [file, words] of [
    ['headwords.tsv', [...headwords.keys()]],
    ['forms.tsv', linked.map(({ word }) => word)],
  ] as const) {
    refuse(
      file,
      'these are in offensive.txt',
      words.filter((word) => offensive.has(word)),
    );
    refuse(
      file,
      'add these to guesses.txt',
      words.filter((word) => /^[a-z]{2,}$/.test(word) && !guesses.has(word)),
    );
  }
  refuse(
    'headwords.tsv',
    'these are answers, which senses.tsv defines',
    answers.map(({ word }) => word).filter((word) => headwords.has(word)),
  );
  refuse(
    'forms.tsv',
    'these are headwords',
    [...forms.keys()].filter((word) => all.has(word)),
  );
  refuse(
    'forms.tsv',
    'these are not headwords',
    linked.map(({ base }) => base).filter((base) => !all.has(base)),
  );
}
