import { counted } from '../phrases';
import { dayNumber } from '../words/daily';
import { describeScore, type Rules } from './game';
import { KITS } from './kit';
import type { Round } from './round';

/** A finished round, for someone who may yet play the same word. */
export function shareText(rules: Rules, round: Round, link: string): string {
  const { kind, date, hints } = round;
  const edition = date ? ` #${dayNumber(date)}` : kind === 'free' ? '' : ` (${kind})`;
  const score = describeScore(rules, round);
  const outcome = rules.status(round) === 'won' ? `won with ${score}` : `lost after ${score}`;
  const help = hints.length > 0 ? ` and ${counted(hints.length, 'hint')}` : '';
  return [`${rules.name}${edition}: ${outcome}${help}`, KITS[rules.id].picture(round), link]
    .filter((line) => line !== '')
    .join('\n');
}
