import { charactersOf } from '@engine/words/letters';

/** `K, N, I, G, H, T`, for a screen reader, which would skip the marks and say “uh” for a small a. */
export function spelledOut(written: string): string {
  const apostrophe = $localize`:In a word that is spelled aloud:apostrophe`;
  const names: Record<string, string> = {
    ' ': $localize`:between words|:space`,
    '-': $localize`:In a word that is spelled aloud:hyphen`,
    "'": apostrophe,
    '’': apostrophe,
  };
  return charactersOf(written)
    .map((character) => names[character] ?? character.replace(/^[a-z]$/, (a) => a.toUpperCase()))
    .join(', ');
}
