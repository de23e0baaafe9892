import { dodge as dodgeLetter } from '../twogg/evil';
import { letterHints as twoggHints } from '../twogg/hints';
import { picture as twoggPicture } from '../twogg/picture';
import { dodge as dodgeWord } from '../wordle/evil';
import { letterHints as wordleHints } from '../wordle/hints';
import { picture as wordlePicture } from '../wordle/picture';
import type { Game, GameId } from './game';

/** What a guessing game has beyond its `Rules`. It is kept apart so that it can load later. */
export interface Kit {
  /** Every letter that could be given away now, as sentences, in the order to give them. */
  readonly letterHints: (game: Game) => string[];
  /** The moves as emoji, with no letter among them. */
  readonly picture: (game: Game) => string;
  /** The word that an evil game holds after this guess. */
  readonly dodge: (pool: readonly string[], game: Game, guess: string) => string;
}

export const KITS: Record<GameId, Kit> = {
  twogg: { letterHints: twoggHints, picture: twoggPicture, dodge: dodgeLetter },
  wordle: { letterHints: wordleHints, picture: wordlePicture, dodge: dodgeWord },
};
