import type { Game } from '../guessing/game';
import { timesIn } from './game';

export function picture({ word, guesses }: Game): string {
  return guesses.map((letter) => (timesIn(word, letter) > 0 ? '🎈' : '💥')).join('');
}
