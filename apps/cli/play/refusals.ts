import type { Refusal } from '@engine/guessing/game';

/** The console's words, which scripts may rely on. The page has its own. */
export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'no-letter':
      return 'Please enter a letter.';
    case 'no-letters':
      return 'Type some letters first.';
    case 'not-a-letter':
      return 'That is not a letter.';
    case 'repeated-letter':
      return 'You already guessed that letter!';
    case 'repeated-word':
      return `You already guessed “${refusal.guess}”.`;
    case 'stray-character':
      return `“${refusal.character}” is not a letter. Use letters only.`;
    case 'too-many-letters':
      return `That has ${refusal.letters} letters. A guess can have up to ${refusal.most}.`;
    default:
      throw new Error(`The console has no cause to refuse a guess as ${refusal.code}.`);
  }
}
