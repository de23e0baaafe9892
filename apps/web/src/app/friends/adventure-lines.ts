import { parToBeat } from '@engine/adventure/daily/praise';
import type { Score } from '@engine/friends/book';
import { MOVES_A_POINT } from '@engine/friends/table';
import { dayNumber } from '@engine/words/daily';
import { gameName } from '../dailies/wording';
import { describeWin, pictureAgainstPar } from '../guessing/round/result-wording';
import { describePlay } from './wording';

/** A daily adventure's part of the day's share. It has only counts, and a dot for each few moves. */
export function adventureLines(score: Score): string {
  const par = parToBeat(score.hints, score.par);
  const caption = $localize`${gameName('adventure')}:game: #${dayNumber(score.date)}:number:`;
  const headline = describeWin(caption, describePlay('adventure', score), score.score, par);
  if (par === undefined) return headline;
  const flag = Math.round(par / MOVES_A_POINT);
  const dots = flag - Math.round((par - score.score) / MOVES_A_POINT);
  return `${headline}\n${pictureAgainstPar(Math.max(dots, 1), flag)}`;
}
