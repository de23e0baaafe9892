import { counted } from '../../phrases';
import { capitalOf, isLetter, placesIn } from '../../words/letters';
import type { Entry } from '../play/session';
import { describeCodeLength, describeRiddle, type ShutLock } from '../world/locks';
import { asHint, hintsIn } from './notes';

const FIND_THE_CODE =
  'The code is somewhere to be found. Examine things, or ask again to be told it.';

export function nextLetter(lock: ShutLock, game: readonly Entry[]): string {
  const { written, language } = lock;
  if (!written) return 'The lock has no word yet. Ask again in a moment.';
  const isCode = lock.code !== undefined;
  // An earlier lock's hints may read the same, so only those since this riddle count. A code may
  // have no clue, and then only its room tells it from another.
  const [riddle] = describeRiddle(lock).split('\n');
  const marks = isCode ? [riddle, lock.roomName] : [riddle];
  const met = game.findIndex(({ paragraphs }) =>
    marks.every((mark) => paragraphs.some(({ text }) => text === mark)),
  );
  const given = hintsIn(game.slice(Math.max(0, met)));
  const nudge = lock.hint ?? (isCode && lock.clue === undefined ? FIND_THE_CODE : undefined);
  if (nudge && !given.includes(asHint(nudge))) return asHint(nudge);
  const places = isCode ? [...lock.word] : placesIn(written, language).filter(isLetter);
  const size = isCode
    ? `The code has ${describeCodeLength(lock)}`
    : `The word has ${counted(places.length, 'letter')}`;
  for (let shown = 1; shown < places.length; shown++) {
    const board = places.map((place, at) => (at < shown ? capitalOf(place, language) : '_'));
    const hint = asHint(`${size}: ${board.join(' ')}`);
    if (!given.includes(hint)) return hint;
  }
  return asHint(`Type “u ${written}”.`);
}
