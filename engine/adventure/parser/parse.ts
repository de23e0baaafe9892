// Reads one clause in the light of those before it: answers, `again`, pronouns and questions.

import type { Command } from '../world/commands';
import { byId, DIRECTION_NAMES } from '../world/story';
import type { Clause } from './clauses';
import { answer, withCorrection } from './follow-ups';
import { phraseOf, withoutTypos } from './grammar';
import { type Intent, type Meaning, type Memory, puzzled } from './intent';
import { interpret } from './interpret';
import { goWarily, move, exitsTo } from './moving';
import { notUnderstood, offerFor } from './not-understood';
import { called, significant } from './names';
import { withoutNumbers } from './namesakes';
import { withEventsHeard } from './tries';
import type { Scene } from './scene';
import { meaningOf } from './verbs';
import { bearingOf } from './exits';
import { COMPASS, OFF_COMPASS, type Words } from './words';

interface ParsedClause {
  readonly intent: Intent;
  readonly memory: Memory;
  /** The clause with its typos corrected, if it had any. */
  readonly readAs?: string;
}

const QUESTION_OPENING = /^(?:how |what if )?(?:\w+ )?(?:i|we|to) |^(?:maybe|perhaps) /;

export function parseClause(scene: Scene, clause: Clause): ParsedClause {
  const { memory } = scene;
  const answered = answer(withCorrection(clause.words, scene), scene);
  const whole = repeated(answered.words, memory);
  if (!whole) return { intent: puzzled('There is nothing to repeat yet.'), memory };
  const { words: typed, chosen } = withoutNumbers(whole, scene.atHand);
  const words = withoutTypos(typed, scene);
  const found = meaning(words, { ...scene, chosen: [...answered.chosen, ...chosen] });
  const { intent: meant, about } = found;
  const isHeldBack = clause.isQuestion && !isHarmless(meant);
  const allowed = clause.asksLeave ? withLeave(meant, scene) : meant;
  const heard = clause.isQuestion ? allowed : withEventsHeard({ ...found, intent: allowed }, scene);
  const intent = isHeldBack ? declineQuestion(words, scene) : heard;
  const isUnderstood = intent.kind !== 'puzzled';
  return {
    intent,
    memory: {
      mentioned: about?.map(({ id }) => id) ?? memory.mentioned,
      noticed: about ? undefined : memory.noticed,
      last: isUnderstood ? (chosen.length > 0 ? whole : words) : memory.last,
      failed: isUnderstood ? undefined : words,
      question: intent.kind === 'puzzled' ? intent.question : undefined,
      heard: memory.heard,
    },
    readAs: isUnderstood && !isSameButForNumber(words, typed) ? words.join(' ') : undefined,
  };
}

/** `a zero` for the zeros is good English, which is not to be shown as corrected. */
function isSameButForNumber(read: Words, typed: Words): boolean {
  return read.every((word, at) => word === typed[at] || word === `${typed[at]}s`);
}

/** `again` alone is the last clause. After a command it adds nothing. */
function repeated(words: Words, { last }: Memory): Words | undefined {
  const sense = meaningOf(words.join(' '));
  if (sense === 'again') return last;
  if (words.join() === 'continue') {
    return last?.some((word) => COMPASS.has(word)) ? last : words;
  }
  return sense === 'restart' ? words : words.filter((word) => word !== 'again');
}

function meaning(words: Words, scene: Scene): Meaning {
  const phrase = phraseOf(words, scene.lexicon);
  const things = called(words, scene.atHand);
  const isPlace =
    exitsTo(words, scene).length > 0 && !things.some(({ kind }) => kind !== 'scenery');
  if (phrase && !(isPlace && !scene.lexicon.verbs.has(words[0] ?? ''))) {
    return interpret(phrase, scene);
  }
  const isDirection = (word: string): boolean =>
    COMPASS.has(word) || OFF_COMPASS.has(word) || bearingOf([word]) !== undefined;
  const opensWithDirection = isDirection(significant(words).find((word) => word !== 'to') ?? '');
  if (isPlace || opensWithDirection) return { intent: move('go', words, scene), tries: 'go' };
  // `key on box` has no verb, but only one thing to mean.
  const used = phraseOf(['use', ...words], scene.lexicon);
  const isPair =
    used && [used.object, used.second].every((name) => called(name, scene.atHand).length > 0);
  if (isPair && /^(?:on|in|into)$/.test(used.preposition ?? '')) return interpret(used, scene);
  const [thing] = things;
  if (!thing) return { intent: notUnderstood(words, scene) };
  return { intent: puzzled(`What about it? ${offerFor(thing)}`), about: things };
}

/** `can i go north?` may be asking whether it is safe. */
function withLeave(intent: Intent, scene: Scene): Intent {
  const [command] = intent.kind === 'commands' ? intent.commands : [];
  return command?.verb === 'go' ? goWarily(command.direction, scene) : intent;
}

function isHarmless(intent: Intent): boolean {
  if (intent.kind === 'control') return intent.control === 'hint';
  return intent.kind === 'look' || intent.kind === 'sight';
}

/** Offers the command that a question was about, without doing it. */
function declineQuestion(words: Words, scene: Scene): Intent {
  const { intent } = meaning(words.join(' ').replace(QUESTION_OPENING, '').split(' '), scene);
  if (isHarmless(intent)) return intent;
  const line = intent.kind === 'commands' && lineToOffer(intent.commands[0], scene);
  const offer = line ? `To do it, type “${line}”.` : 'Say it as a command, or type “help”.';
  return puzzled(`“${words.join(' ')}” reads as a question, so nothing was done. ${offer}`);
}

/** A use gets none, since naming the tool for `how do I open the box` would solve the puzzle. */
function lineToOffer(command: Command | undefined, { story }: Scene): string | undefined {
  if (command?.verb === 'go') return `go ${DIRECTION_NAMES[command.direction]}`;
  if (command?.verb !== 'take' && command?.verb !== 'drop') return undefined;
  return `${command.verb} ${byId(story.things, command.thing).name}`;
}
