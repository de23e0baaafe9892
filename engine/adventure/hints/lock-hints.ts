import { counted } from '../../phrases';
import { capitalOf, isLetter, placesIn } from '../../words/letters';
import type { Entry } from '../play/session';
import { describeRiddle, type ShutLock } from '../world/locks';
import { asHint, hintsIn } from './notes';

export function nextLetter(lock: ShutLock, game: readonly Entry[]): string {
  const { written, language } = lock;
  if (!written) return 'The lock has no word yet. Ask again in a moment.';
  // An earlier lock's hints may read the same, so only those since this riddle count.
  const [riddle] = describeRiddle(lock).split('\n');
  const met = game.findIndex(({ paragraphs }) => paragraphs.some(({ text }) => text === riddle));
  const given = hintsIn(game.slice(Math.max(0, met)));
  const letters = placesIn(written, language).filter(isLetter);
  for (let shown = 1; shown < letters.length; shown++) {
    const board = letters.map((letter, at) => (at < shown ? capitalOf(letter, language) : '_'));
    const hint = asHint(`The word has ${counted(letters.length, 'letter')}: ${board.join(' ')}`);
    if (!given.includes(hint)) return hint;
  }
  return asHint(`Type “u ${written}”.`);
}
