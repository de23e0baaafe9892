// The words for a finished round. They load apart from the game, whose first move needs none.

import type { Rules } from '@engine/guessing/game';
import { parToBeat } from '@engine/guessing/praise';
import { type Scored, scoreOf } from '@engine/guessing/results';
import type { Round } from '@engine/guessing/round';
import { dayNumber } from '@engine/words/daily';
import type { Language } from '@engine/words/letters';
import { foreignName, formatList, plural } from '../../ui/format';
import { describeCount } from './wording';

type Outcome = Scored & Pick<Round, 'kind' | 'date'> & { readonly language?: Language };

/** `2 under par`, `on par`, `1 over par`. */
export function describeAgainstPar(score: number, par: number): string {
  if (score === par) return $localize`on par`;
  const gap = Math.abs(score - par);
  return score < par ? $localize`${gap}:gap: under par` : $localize`${gap}:gap: over par`;
}

/** `5 guesses and 1 hint`. */
export function describeEffort(
  rules: Rules,
  { score, hints }: Pick<Outcome, 'score' | 'hints'>,
): string {
  return formatList([describeCount(rules, score), ...(hints > 0 ? [hintCount(hints)] : [])]);
}

export function hintCount(hints: number): string {
  return plural(hints, $localize`one {# hint} other {# hints}`);
}

function describeCaption({ name }: Rules, { kind, date, language }: Outcome): string {
  if (date) {
    const daily = $localize`${name}:game: #${dayNumber(date)}:number:`;
    const foreign = foreignName(language);
    return foreign ? `${daily} (${foreign})` : daily;
  }
  if (kind === 'evil') return $localize`${name}:game: (evil)`;
  return kind === 'challenge' ? $localize`${name}:game: (challenge)` : name;
}

/** One line, which is all there is of a game whose board has gone. */
export function headline(rules: Rules, outcome: Outcome, par?: number): string {
  const [game, effort] = [describeCaption(rules, outcome), describeEffort(rules, outcome)];
  if (!outcome.won)
    return $localize`:The effort is like 5 guesses and 1 hint:${game}:game:: lost after ${effort}:effort:`;
  return describeWin(game, effort, outcome.score, par);
}

export function describeWin(game: string, effort: string, score: number, par?: number): string {
  if (par === undefined) return $localize`${game}:game:: won with ${effort}:effort:`;
  return $localize`${game}:game:: won with ${effort}:effort:, ${describeAgainstPar(score, par)}:againstPar:`;
}

/** A finished round, for someone who may yet play the same word. */
export function shareLines(rules: Rules, round: Round, wordsPar?: number): string {
  const par = parToBeat(rules, round, wordsPar);
  return [
    headline(rules, { ...round, ...scoreOf(rules, round) }, par),
    rules.picture(round),
    par === undefined ? '' : pictureAgainstPar(rules.score(round), par),
  ]
    .filter((line) => line !== '')
    .join('\n');
}

const MAX_OVER_SHOWN = 5;

/** A dot for each guess or miss, with a flag at par. */
export function pictureAgainstPar(score: number, par: number): string {
  const within = Math.min(score, par);
  const over = score - within;
  const beyond = '🟠'.repeat(Math.min(over, MAX_OVER_SHOWN)) + (over > MAX_OVER_SHOWN ? '…' : '');
  return `${'🔵'.repeat(within)}${'⚪'.repeat(par - within)}⛳${beyond}`;
}
