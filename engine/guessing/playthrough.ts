// Playing every word of a list once in a guessing game. A playthrough only notes its rounds' ids.
// Their endings are in the game's results, so a skipped round leaves its word still to come.

import * as z from 'zod/mini';
import type { WordResult } from '../lists/score';
import type { Format } from '../formats/format';
import { undealt } from '../words/deal';
import { matcherOf, type WordFilter } from '../words/filter';
import type { Word } from '../words/word';
import type { GameResult } from './results';

/** The ids of its rounds: first through the list, and then for each try at the missed words. */
const schema = z.object({ laps: z.array(z.array(z.string())) });
export type Playthrough = Readonly<z.infer<typeof schema>>;

export const PLAYTHROUGH_SAVE: Format<Playthrough> = { version: 1, schema };
export const NEW_PLAYTHROUGH: Playthrough = { laps: [[]] };

export interface Standing {
  /** For the words that have been played, in the list's order. */
  readonly results: readonly WordResult[];
  /** The words still to come. With none, the playthrough is over. */
  readonly left: readonly Word[];
  /** How many words of this lap have been played. */
  readonly played: number;
}

export function withRound({ laps }: Playthrough, id: string): Playthrough {
  return { laps: [...laps.slice(0, -1), [...(laps.at(-1) ?? []), id]] };
}

export function withNewLap({ laps }: Playthrough): Playthrough {
  return { laps: [...laps, []] };
}

export function standingOf(
  { laps }: Playthrough,
  words: readonly Word[],
  games: readonly GameResult[],
): Standing {
  const byId = new Map(games.map((game) => [game.id, game]));
  const gamesOf = (ids: readonly string[]): GameResult[] => ids.flatMap((id) => byId.get(id) ?? []);
  const finished = gamesOf(laps.flat());
  const byWord = new Map<string, WordResult>();
  for (const { word, won } of finished) {
    const first = byWord.get(word);
    if (!first) byWord.set(word, { word, isRight: won });
    else if (won && !first.isRight) byWord.set(word, { ...first, isMended: true });
  }
  const inLap = new Set(gamesOf(laps.at(-1) ?? []).map(({ word }) => word));
  const found = new Set(finished.filter(({ won }) => won).map(({ word }) => word));
  return {
    results: words.flatMap(({ word }) => byWord.get(word) ?? []),
    left: words.filter(({ word }) => !inLap.has(word) && !found.has(word)),
    played: words.filter(({ word }) => inLap.has(word)).length,
  };
}

/**
 * The words that may come next, and the filter that they fit. The player's filter decides which
 * come first, and never keeps one out of the playthrough. A skipped word waits for the others.
 */
export function nextWords(
  left: readonly Word[],
  wanted: WordFilter,
  dealt: readonly string[],
): { words: ReadonlySet<string>; filter: WordFilter } {
  const matching = left.filter(matcherOf(wanted));
  const open = undealt(matching.length > 0 ? matching : left, dealt);
  return {
    words: new Set(open.map(({ word }) => word)),
    filter: matching.length > 0 ? wanted : {},
  };
}
