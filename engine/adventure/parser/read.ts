// Reads one clause in the light of those before it: answers, `again`, pronouns and questions.

import { nearestName } from '../../spelling';
import type { Command } from '../step';
import { byId, DIRECTION_NAMES } from '../story';
import type { Clause } from './clauses';
import { phraseOf, withoutTypos } from './grammar';
import { type Intent, type Memory, puzzled } from './intent';
import { interpret, type Meaning } from './interpret';
import { namesOf } from './lexicon';
import { move, waysTo } from './moving';
import { called, significant } from './nouns';
import type { Scene } from './scene';
import { corrected, isKnown } from './typos';
import { meaningOf } from './verbs';
import { COMPASS, lengthAt, OFF_COMPASS, ORDINALS, table, type Words } from './words';

export interface Reading {
  readonly intent: Intent;
  readonly memory: Memory;
  /** The clause with its typos corrected, if it had any. */
  readonly readAs?: string;
}

const OFFERED = table('take drop use open examine look inventory help undo restart quit map');
const QUESTION_OPENING = /^(?:how |what if )?(?:\w+ )?(?:i|we|to) |^(?:maybe|perhaps) /;

export function read(scene: Scene, clause: Clause): Reading {
  const { memory } = scene;
  const answered = answer(clause.words, scene);
  const typed = repeated(answered.words, memory);
  if (!typed) return { intent: puzzled('There is nothing to repeat yet.'), memory };
  const words = withoutTypos(typed, scene);
  const { intent: meant, about } = meaning(words, { ...scene, chosen: answered.chosen });
  const isHeldBack = clause.isQuestion && !isHarmless(meant);
  const intent = isHeldBack ? declineQuestion(words, scene) : meant;
  const isUnderstood = intent.kind !== 'puzzled';
  return {
    intent,
    memory: {
      mentioned: about?.map(({ id }) => id) ?? memory.mentioned,
      last: isUnderstood ? words : memory.last,
      question: intent.kind === 'puzzled' ? intent.question : undefined,
    },
    readAs: isUnderstood && words.join() !== typed.join() ? words.join(' ') : undefined,
  };
}

/** Joins an answer to the clause that was asked about. A new command just drops the question. */
function answer(words: Words, scene: Scene): { words: Words; chosen: readonly string[] } {
  const { memory, atHand, lexicon } = scene;
  const { question } = memory;
  if (!question) return { words, chosen: [] };
  const chosen = question.chosen ?? [];
  if (question.choices) {
    const options = atHand.filter(({ id }) => question.choices?.includes(id));
    const names = options.flatMap(namesOf).flat();
    const given = significant(words)
      .filter((word) => word !== 'one')
      .map((word) => corrected(word, names, lexicon) ?? word);
    const place = Math.max(ORDINALS.indexOf(given.join()), Number(given.join()) - 1 || 0);
    const isPlace = ORDINALS.includes(given.join()) || /^[1-9]$/.test(given.join());
    const [picked, another] = isPlace ? options.slice(place, place + 1) : called(given, options);
    if (!picked) return { words, chosen: [] };
    return { words: question.words, chosen: another ? chosen : [...chosen, picked.id] };
  }
  const [first = ''] = withoutTypos(words, scene);
  const isCommand = COMPASS.has(first) || lengthAt('start', [first, ...words.slice(1)], lexicon.verbs) > 0;
  const isName = called(withoutTypos(['take', ...words], scene).slice(1), atHand).length > 0;
  return { words: isCommand && !isName ? words : [...question.words, ...words], chosen };
}

/** `again` alone is the last clause. After a command it adds nothing. */
function repeated(words: Words, { last }: Memory): Words | undefined {
  const sense = meaningOf(words.join(' '));
  if (sense === 'again') return last;
  if (['keep going', 'keep walking', 'continue', 'carry on'].includes(words.join(' '))) {
    return last?.some((word) => COMPASS.has(word)) ? last : words;
  }
  return sense === 'restart' ? words : words.filter((word) => word !== 'again');
}

function meaning(words: Words, scene: Scene): Meaning {
  const phrase = phraseOf(words, scene.lexicon);
  const things = called(words, scene.atHand);
  const isPlace = waysTo(words, scene).length > 0 && !things.some(({ kind }) => kind !== 'scenery');
  if (phrase && !(isPlace && !scene.lexicon.verbs.has(words[0] ?? ''))) {
    return interpret(phrase, scene);
  }
  const isWay = (word: string): boolean => COMPASS.has(word) || OFF_COMPASS.has(word);
  const opensWithWay = isWay(significant(words).find((word) => word !== 'to') ?? '');
  if (isPlace || opensWithWay) return { intent: move(words, scene) };
  const [thing] = things;
  if (!thing) return { intent: notUnderstood(words, scene) };
  const offer = `You could “examine ${thing.name}” or “use ${thing.name}”.`;
  return { intent: puzzled(`What about it? ${offer}`), about: things };
}

function notUnderstood(words: Words, { lexicon, atHand }: Scene): Intent {
  const strange = words.find((word) => !isKnown(word, lexicon));
  const [thing] = words.flatMap((word) => called([word], atHand));
  const near = strange && nearestName(strange, [...OFFERED, ...Object.values(DIRECTION_NAMES)]);
  const offer = near
    ? `Did you mean “${[near, thing?.name].join(' ').trim()}”?`
    : thing
      ? `You could “examine ${thing.name}” or “use ${thing.name}”.`
      : 'Try “look”, or “help” for the commands.';
  const fault = strange ? `I don’t know the word “${strange}”` : `“${words.join(' ')}” is no command`;
  return puzzled(`${fault}. ${offer}`);
}

function isHarmless(intent: Intent): boolean {
  if (intent.kind === 'control') return intent.control === 'hint';
  return intent.kind === 'look' || intent.kind === 'sight';
}

/** Offers the command that a question was about, without doing it. */
function declineQuestion(words: Words, scene: Scene): Intent {
  const { intent } = meaning(words.join(' ').replace(QUESTION_OPENING, '').split(' '), scene);
  if (isHarmless(intent)) return intent;
  const [command] = intent.kind === 'commands' ? intent.commands : [];
  // Naming the tool for `how do I open the box` would solve the puzzle.
  const offer =
    command && command.verb !== 'use'
      ? `To do it, type “${spelled(command, scene)}”.`
      : 'Say it as a command, or type “help”.';
  return puzzled(`“${words.join(' ')}” reads as a question, so nothing was done. ${offer}`);
}

function spelled(command: Command, { story }: Scene): string {
  if (command.verb === 'go') return `go ${DIRECTION_NAMES[command.direction]}`;
  return `${command.verb} ${byId(story.things, command.thing).name}`;
}
