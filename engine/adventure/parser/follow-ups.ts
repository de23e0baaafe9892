// Clauses that finish the one before: an answer to the parser's question, or a correction.

import { withoutTypos } from './grammar';
import type { Question } from './intent';
import { namesOf } from './lexicon';
import { called, significant } from './names';
import type { Scene } from './scene';
import { corrected, isKnown } from './typos';
import { meaningOf } from './verbs';
import { COMPASS, lengthAt, ORDINALS, PREPOSITIONS, type Words } from './words';

interface Answered {
  readonly words: Words;
  readonly chosen: readonly string[];
}

/** Joins an answer to the clause that was asked about. A new command just drops the question. */
export function answer(words: Words, scene: Scene): Answered {
  const { question } = scene.memory;
  const answered = question && (question.choices ? choose : complete)(question, words, scene);
  return answered ?? { words, chosen: [] };
}

/** Answers "Which do you mean?" by a word of the name, or by a place in the list. */
function choose(question: Question, words: Words, scene: Scene): Answered | undefined {
  const { choices = [], chosen = [] } = question;
  const options = scene.atHand.filter(({ id }) => choices.includes(id));
  const names = options.flatMap(namesOf).flat();
  const given = significant(words)
    .filter((word) => !['one', 'with', 'use', 'using'].includes(word))
    .map((word) => corrected(word, names, scene.lexicon) ?? word);
  const byPlace = options.filter((_, at) => [ORDINALS[at], `${at + 1}`].includes(given.join()));
  const [picked, another] = byPlace.length > 0 ? byPlace : called(given, options);
  return picked && { words: question.words, chosen: another ? chosen : [...chosen, picked.id] };
}

/** Answers "Take what?". A word that is both a verb and a thing at hand is the thing. */
function complete(question: Question, words: Words, scene: Scene): Answered | undefined {
  const joined = [...question.words, ...words];
  const asName = withoutTypos(joined, scene).slice(question.words.length);
  const asCommand = withoutTypos(words, scene);
  const isCommand =
    COMPASS.has(asCommand[0] ?? '') || lengthAt('start', asCommand, scene.lexicon.verbs) > 0;
  if (isCommand && called(asName, scene.atHand).length === 0) return undefined;
  return { words: joined, chosen: [] };
}

const CORRECTION = /^(?:oops|meant|mean)(?: and)?(?: i)?(?: meant| mean)? (.+)$/;
const OWN_COMMANDS = ['undo', 'back', 'restart', 'hint', 'help'];

/** `oops rope` says the last clause again, with one word put right. */
export function withCorrection(words: Words, scene: Scene): Words {
  const given = CORRECTION.exec(words.join(' '))?.[1]?.split(' ');
  if (!given) return words;
  const { lexicon, memory, atHand } = scene;
  const wrong = memory.failed ?? memory.last ?? [];
  const verbLength = lengthAt('start', given, lexicon.verbs);
  const isName = called(given, atHand).length > 0;
  if (verbLength > 0 && !isName) {
    const isVerb =
      verbLength === given.length && !OWN_COMMANDS.includes(meaningOf(given.join(' ')));
    const object = wrong.slice(lengthAt('start', wrong, lexicon.verbs) || 1);
    return isVerb ? [...given, ...object] : given;
  }
  const read = withoutTypos(wrong, scene);
  const start = lengthAt('start', read, lexicon.verbs);
  if (start === 0 || COMPASS.has(given.join()) !== read.some((word) => COMPASS.has(word))) {
    if (!isName || start === 0) return given;
  }
  // The name at fault is one that names nothing here, or else the last.
  const names = read
    .slice(start)
    .map((word) => (PREPOSITIONS.has(word) || word === 'and' ? `|${word}|` : word))
    .join(' ')
    .split('|')
    .map((name) => name.split(' ').filter(Boolean));
  const places = names.flatMap((name, at) => (at % 2 === 0 && name.length > 0 ? [at] : []));
  const isAbsent = (at: number): boolean => called(names[at] ?? [], atHand).length === 0;
  const at = places.find(isAbsent) ?? places.at(-1) ?? 0;
  // In `take brass kez`, only the unknown word goes.
  const kept = significant(names[at] ?? []).filter((word) => isKnown(word, lexicon));
  const name = called([...kept, ...given], atHand).length > 0 ? [...kept, ...given] : given;
  return [...read.slice(0, start), ...names.flatMap((one, index) => (index === at ? name : one))];
}
