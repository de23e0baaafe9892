// A clause is VERB [OBJECT] [PREPOSITION OBJECT]. A verb's particle may follow its object (`pick
// the key up`), and a name or an instrument may come before the verb (`with the key open it`).

import { passagesOf } from '../world/story';
import { type Lexicon, namesOf } from './lexicon';
import { wordsInView } from './mentions';
import type { Scene } from './scene';
import { corrected, isKnown } from './typos';
import { OTHER_VERBS, meaningOf } from './verbs';
import {
  ADJECTIVES,
  ARTICLES,
  COMPASS,
  EXCEPT,
  FABRIC,
  GRAMMAR_WORDS,
  INSTRUMENTAL,
  lengthAt,
  PASSAGES,
  PREPOSITIONS,
  type Words,
} from './words';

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
  /** `second` is only what the action is for, as in `use the key to open the box`. */
  readonly isPurpose?: boolean;
}

/** A wrong guess at one of these would throw a game away. */
const NEVER_GUESSED = ['restart', 'quit', 'save', 'restore'];

/** Corrects the first word to a verb, and the others to what can be named here. */
export function withoutTypos(words: Words, scene: Scene): Words {
  const { lexicon, atHand, story, state } = scene;
  if (words.every((word) => isKnown(word, lexicon))) return words;
  const exits = passagesOf(story, state.room);
  const nearby = story.rooms.filter(({ id }) => exits.some(({ to }) => to === id));
  const nouns = [...atHand, ...nearby].flatMap(namesOf).flat();
  const later = [...nouns, ...COMPASS.keys(), 'the', 'with', 'back', 'around', 'everything', 'up'];
  const told = [...wordsInView(scene), ...PASSAGES];
  const looks = ['inventory', 'pockets'];
  const verbs = [...lexicon.verbs].filter((verb) => !NEVER_GUESSED.includes(meaningOf(verb)));
  const opening = [...verbs, ...COMPASS.keys()];
  const common = opening.filter(
    (verb) => !OTHER_VERBS.some(({ phrases }) => phrases.includes(verb)),
  );
  const sense = (word: string): string => COMPASS.get(word) ?? meaningOf(word);
  const verbLength = lengthAt('start', words, lexicon.verbs);
  return words.map((word, index) => {
    const isPlain = index > 0 && (told.includes(word) || ADJECTIVES.has(word) || FABRIC.has(word));
    const next = words[index + 1];
    const isOwner =
      word.endsWith('s') && nouns.includes(word.slice(0, -1)) && next && !GRAMMAR_WORDS.has(next);
    if (index < verbLength || isPlain || isOwner) return word;
    const tiers = index === 0 ? [common, opening] : [later, [...told, ...looks]];
    return tiers.map((tier) => corrected(word, tier, lexicon, sense)).find(Boolean) ?? word;
  });
}

export function phraseOf(words: Words, lexicon: Lexicon): Phrase | undefined {
  for (const [at, word] of words.entries()) {
    const before = words.slice(0, at);
    const found = verbOf(words.slice(at), lexicon);
    if (found) {
      const meaning = meaningOf(found.verb);
      const { rest, purpose } = withPurposeApart([...found.rest, ...before], lexicon);
      const phrase = { words, verb: found.verb, meaning, rest, ...objects(rest) };
      // Only `use` needs its purpose to tell what is meant.
      if (!purpose || meaning !== 'use' || phrase.second.length > 0) return phrase;
      return { ...phrase, preposition: 'to', second: objects(purpose).object, isPurpose: true };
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

/** `to open the box` is a purpose, whatever its verb, and `to the wash house` is none. */
function withPurposeApart(rest: Words, lexicon: Lexicon): { rest: Words; purpose?: Words } {
  for (const [at, word] of rest.entries()) {
    const after = rest.slice(at + 1);
    const [first = '', next = ''] = after;
    if (word !== 'to' || at === 0 || lexicon.names.has(after.join(' '))) continue;
    const isStrange = !isKnown(first, lexicon) && ['the', 'a', 'an', 'my', 'it'].includes(next);
    const isName = after.length === 1 && lexicon.nouns.has(first);
    const purpose = isStrange ? after.slice(1) : verbOf(after, lexicon)?.rest;
    if (purpose && !isName) return { rest: rest.slice(0, at), purpose };
  }
  return { rest };
}

function objects(rest: Words): Pick<Phrase, 'object' | 'preposition' | 'second'> {
  const words = withoutLeading(rest);
  const at = prepositionIn(words);
  if (at < 0) return { object: words, second: [] };
  const after = withoutLeading(words.slice(at + 1));
  // A third part only says where, as in `put the B on the oat at the slipway`, unless it names a tool.
  const third = prepositionIn(after);
  const tool = third < 0 ? -1 : after.findIndex((word) => INSTRUMENTAL.has(word));
  const second = third < 0 ? after : after.slice(0, third);
  const others = tool < 0 ? [] : ['and', ...after.slice(tool + 1)];
  return { object: words.slice(0, at), preposition: words[at], second: [...second, ...others] };
}

function prepositionIn(words: Words): number {
  return words.findIndex(
    (word, at) => PREPOSITIONS.has(word) && !EXCEPT.has(words.slice(at - 1, at + 1).join(' ')),
  );
}

function withoutLeading(words: Words): Words {
  const start = words.findIndex((word) => !PREPOSITIONS.has(word));
  return start < 0 ? [] : words.slice(start);
}
