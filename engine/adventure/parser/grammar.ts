// A clause is VERB [OBJECT] [PREPOSITION OBJECT]. A verb's particle may follow its object (`pick
// the key up`), and a name or an instrument may come before the verb (`with the key open it`).

import { type Lexicon, namesOf } from './lexicon';
import type { Scene } from './scene';
import { corrected, isKnown } from './typos';
import { OTHER_VERBS, meaningOf } from './verbs';
import { ARTICLES, COMPASS, EXCEPT, lengthAt, PREPOSITIONS, type Words } from './words';

export interface Phrase {
  /** The whole clause, which a question about it will need again. */
  readonly words: Words;
  readonly verb: string;
  readonly meaning: string;
  /** Everything but the verb. */
  readonly rest: Words;
  readonly object: Words;
  readonly preposition?: string;
  readonly second: Words;
}

/** A wrong guess at one of these would throw a game away. */
const NEVER_GUESSED = ['restart', 'quit', 'save', 'restore'];

/** Corrects the first word to a verb, and the others to what can be named here. */
export function withoutTypos(words: Words, { lexicon, atHand, story, state }: Scene): Words {
  if (words.every((word) => isKnown(word, lexicon))) return words;
  const exits = Object.values(story.rooms.find(({ id }) => id === state.room)?.exits ?? {});
  const nearby = story.rooms.filter(({ id }) => exits.some(({ to }) => to === id));
  const nouns = [...atHand, ...nearby].flatMap(namesOf).flat();
  const later = [...nouns, ...COMPASS.keys(), 'the', 'with', 'back', 'around', 'everything', 'up'];
  const verbs = [...lexicon.verbs].filter((verb) => !NEVER_GUESSED.includes(meaningOf(verb)));
  const opening = [...verbs, ...COMPASS.keys()];
  const common = opening.filter(
    (verb) => !OTHER_VERBS.some(({ phrases }) => phrases.includes(verb)),
  );
  const sense = (word: string): string => COMPASS.get(word) ?? meaningOf(word);
  const verbLength = lengthAt('start', words, lexicon.verbs);
  return words.map((word, index) => {
    if (index < verbLength) return word;
    const tiers = index === 0 ? [common, opening] : [later];
    return tiers.map((tier) => corrected(word, tier, lexicon, sense)).find(Boolean) ?? word;
  });
}

export function phraseOf(words: Words, lexicon: Lexicon): Phrase | undefined {
  for (const [at, word] of words.entries()) {
    const before = words.slice(0, at);
    const found = verbOf(words.slice(at), lexicon);
    if (found) {
      const rest = [...found.rest, ...before];
      return {
        words,
        verb: found.verb,
        meaning: meaningOf(found.verb),
        rest,
        ...objects(rest, lexicon),
      };
    }
    if (![lexicon.nouns, COMPASS, ARTICLES, PREPOSITIONS].some((known) => known.has(word))) break;
  }
  return undefined;
}

function verbOf(words: Words, { verbs }: Lexicon): Pick<Phrase, 'verb' | 'rest'> | undefined {
  const length = lengthAt('start', words, verbs);
  for (let at = 2; length < 2 && at < words.length; at++) {
    const verb = `${words[0]} ${words[at]}`;
    // In `put key on box`, the `on` has an object of its own and is no particle.
    const isParticle = at === words.length - 1 || PREPOSITIONS.has(words[at + 1] ?? '');
    if (verbs.has(verb) && isParticle) {
      return { verb, rest: [...words.slice(1, at), ...words.slice(at + 1)] };
    }
  }
  if (length === 0) return undefined;
  return { verb: words.slice(0, length).join(' '), rest: words.slice(length) };
}

function objects(rest: Words, lexicon: Lexicon): Pick<Phrase, 'object' | 'preposition' | 'second'> {
  const words = withoutLeading(rest);
  const at = words.findIndex(
    (word, index) =>
      PREPOSITIONS.has(word) && !EXCEPT.has(words.slice(index - 1, index + 1).join(' ')),
  );
  if (at < 0) return { object: words, second: [] };
  const after = words.slice(at + 1);
  // The purpose in `use key to open box` adds nothing but its object.
  const purpose = words[at] === 'to' && after.length > 1 ? verbOf(after, lexicon) : undefined;
  const isBarePurpose =
    words[at] === 'to' &&
    after.length === 1 &&
    after.every((word) => lexicon.verbs.has(word) && !lexicon.nouns.has(word));
  const second = isBarePurpose ? [] : withoutLeading(purpose?.rest ?? after);
  return { object: words.slice(0, at), preposition: words[at], second };
}

function withoutLeading(words: Words): Words {
  const start = words.findIndex((word) => !PREPOSITIONS.has(word));
  return start < 0 ? [] : words.slice(start);
}
