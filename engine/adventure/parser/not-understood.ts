import { editDistance, nearestName } from '../../spelling';
import { NO_LOCK } from '../world/commands';
import { DIRECTION_NAMES, type Thing } from '../world/story';
import { type Intent, puzzled } from './intent';
import { called } from './names';
import type { Scene } from './scene';
import { isKnown } from './typos';
import { ARTICLES, table, type Words } from './words';

const OFFERED = table('take drop use open examine look inventory help undo restart quit map');

/** Names the word at fault in a clause with no verb, and offers something that would work. */
export function notUnderstood(words: Words, { lexicon, atHand }: Scene): Intent {
  if (words[0] === 'type') return puzzled(NO_LOCK);
  const strange = words.find((word) => !isKnown(word, lexicon));
  if (!strange && ARTICLES.has(words[1] ?? ''))
    return puzzled(
      `I don’t know how to “${words[0]}” something. Try “use”, or “help” for the commands.`,
    );
  const [thing] = words.flatMap((word) => called([word], atHand));
  const near = strange && nearCommand(strange);
  const offer = near
    ? `Did you mean “${[near, thing?.name].join(' ').trim()}”?`
    : thing
      ? offerFor(thing)
      : 'Try “look”, or “help” for the commands.';
  const fault = strange
    ? `I don’t know the word “${strange}”`
    : `“${words.join(' ')}” is no command`;
  return puzzled(`${fault}. ${offer}`);
}

export function offerFor({ name }: Thing): string {
  return `You could “examine ${name}” or “use ${name}”.`;
}

function nearCommand(word: string): string | undefined {
  const near = nearestName(word, [...OFFERED, ...Object.values(DIRECTION_NAMES)]);
  // Any short word is two letters away from some command.
  return near && (word.length > 4 || editDistance(word, near) === 1) ? near : undefined;
}
