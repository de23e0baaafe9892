import type { Game } from '../guessing/game';
import { keyOf } from '../words/letters';
import { clueFor, type LengthClue } from './clue';

const MAX_ROWS = 10;
const LENGTHS: Record<LengthClue, string> = {
  'too long': '➖',
  'too short': '➕',
  'right length': '✔️',
};

export function picture({ word, guesses }: Game): string {
  const rows = guesses.map((guess) => {
    // The winning row's counts would tell the length.
    if (keyOf(guess) === keyOf(word)) return '🎉';
    const { inWord, inPlace, length } = clueFor(word, guess);
    return `🟡${inWord} 🟩${inPlace} ${LENGTHS[length]}`;
  });
  return (rows.length > MAX_ROWS ? ['…', ...rows.slice(1 - MAX_ROWS)] : rows).join('\n');
}
