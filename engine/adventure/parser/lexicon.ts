import type { Story } from '../world/story';
import { VERBS } from './verbs';
import { GRAMMAR_WORDS, type Words, wordsOf } from './words';

/** The words of one story. */
export interface Lexicon {
  /** The engine's verbs and the story's own. */
  readonly verbs: ReadonlySet<string>;
  readonly nouns: ReadonlySet<string>;
  /** Names that the grammar would pull apart, such as `ship in a bottle`. */
  readonly compounds: ReadonlySet<string>;
}

export interface Named {
  readonly name: string;
  readonly aliases: readonly string[];
}

const lexicons = new WeakMap<Story, Lexicon>();

export function lexiconOf(story: Story): Lexicon {
  const lexicon = lexicons.get(story) ?? build(story);
  lexicons.set(story, lexicon);
  return lexicon;
}

/** The name, then each alias. */
export function namesOf({ name, aliases }: Named): Words[] {
  return [name, ...aliases].map(wordsOf);
}

function build({ rooms, things }: Story): Lexicon {
  const named = [...rooms, ...things];
  const passages = rooms.flatMap(({ exits }) =>
    Object.values(exits).flatMap(({ aliases }) => aliases ?? []),
  );
  const speakers = [
    ...things,
    ...things.flatMap(({ uses }) => uses),
    ...named.flatMap(({ replies }) => replies),
  ];
  const isFragile = (word: string): boolean => GRAMMAR_WORDS.has(word) || /^[\d.,;!?]/.test(word);
  return {
    verbs: new Set([...VERBS.keys(), ...speakers.flatMap(({ verbs }) => verbs ?? [])]),
    nouns: new Set([...named.flatMap(namesOf).flat(), ...passages.flatMap(wordsOf)]),
    compounds: new Set(
      things
        .flatMap(namesOf)
        .filter((name) => name.some(isFragile))
        .map((name) => name.join(' ')),
    ),
  };
}
