import { withoutTypos } from './grammar';
import type { Question } from './intent';
import { namesOf } from './lexicon';
import { called, significant } from './names';
import type { Scene } from './scene';
import { corrected } from './typos';
import { COMPASS, lengthAt, ORDINALS, type Words } from './words';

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
