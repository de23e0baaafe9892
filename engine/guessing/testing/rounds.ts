import { twogg } from '../twogg/twogg';
import { type Round, startRound } from '../round';

export function roundOf(word: string, rest: Partial<Round> = {}): Round {
  const setup = {
    id: word,
    kind: 'free',
    word,
    definition: null,
    list: 'english',
    language: 'en',
    filter: {},
  } as const;
  return { ...startRound(twogg, setup, undefined), ...rest };
}
