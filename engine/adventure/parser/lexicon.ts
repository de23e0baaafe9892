import { memoized } from '../../memoized';
import { canWait } from '../world/commands';
import type { Story } from '../world/story';
import { motionsIn, narratedActions } from './prose';
import { MOTIONS, VERBS } from './verbs';
import { GRAMMAR_WORDS, table, type Words, wordsOf } from './words';

/** The words of one story. */
export interface Lexicon {
  /** The engine's verbs and the story's own. */
  readonly verbs: ReadonlySet<string>;
  readonly nouns: ReadonlySet<string>;
  /** Each whole name of a thing or a room. */
  readonly names: ReadonlySet<string>;
  /** The words of the names of those who have topics. */
  readonly speakers: ReadonlySet<string>;
  /** Names that the grammar would pull apart, such as `ship in a bottle`. */
  readonly compounds: ReadonlySet<string>;
  /** `wait` is a command, and no mere way to open a sentence. */
  readonly canWait: boolean;
}

export interface Named {
  readonly name: string;
  readonly aliases: readonly string[];
}

export const lexiconOf = memoized(build);

/** The name, then each alias. Every command is matched against them many times over. */
export const namesOf = memoized(({ name, aliases }: Named): readonly Words[] =>
  [name, ...aliases].map(wordsOf),
);

/** Verbs that only a story with such things has, so that other stories keep the words free. */
function verbsForKinds({ things }: Story): string[] {
  return things.flatMap(({ surface, wearable, uses }) => [
    ...(surface ? ['hang'] : []),
    ...(wearable ? table('doff shed slip_on slip_off') : []),
    ...(uses.some(({ way }) => way)
      ? table('switch flip flick extinguish douse snuff quench unlight deactivate')
      : []),
  ]);
}

function build(story: Story): Lexicon {
  const { rooms, things, replies = [] } = story;
  const named = [...rooms, ...things];
  const passages = rooms.flatMap(({ exits }) =>
    Object.values(exits).flatMap(({ aliases }) => aliases ?? []),
  );
  const withVerbs = [
    ...things,
    ...things.flatMap(({ uses }) => uses),
    ...named.flatMap((one) => one.replies),
    ...replies,
  ];
  const told = [
    ...things.flatMap(({ uses }) => uses.flatMap(narratedActions)).map(({ verb }) => verb),
    ...rooms.flatMap(({ description, exits }) => {
      const prose = description.map(({ text }) => text).join(' ');
      return Object.values(exits).flatMap((exit) => motionsIn(prose, exit));
    }),
  ].filter((verb) => !GRAMMAR_WORDS.has(verb));
  const isFragile = (word: string): boolean => GRAMMAR_WORDS.has(word) || /^[\d.,;!?]/.test(word);
  return {
    verbs: new Set([
      ...VERBS.keys(),
      ...MOTIONS,
      ...verbsForKinds(story),
      ...withVerbs.flatMap(({ verbs }) => verbs ?? []),
      ...told,
    ]),
    nouns: new Set([
      ...[...named, ...things.flatMap(({ topics = [] }) => topics)].flatMap(namesOf).flat(),
      ...passages.flatMap(wordsOf),
    ]),
    names: new Set(named.flatMap(namesOf).map((name) => name.join(' '))),
    speakers: new Set(
      things
        .filter(({ topics }) => topics)
        .flatMap(namesOf)
        .flat(),
    ),
    canWait: canWait(story),
    compounds: new Set(
      things
        .flatMap(namesOf)
        .filter((name) => name.some(isFragile))
        .map((name) => name.join(' ')),
    ),
  };
}
