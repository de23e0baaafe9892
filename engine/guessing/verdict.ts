// What the review says of a move, from what a person could see. Each verdict earns some skill.

export type Verdict =
  | { readonly code: 'found' | 'fits' }
  | { readonly code: 'opening'; readonly newLetters: number }
  /** `against` is the earlier guess, from 0, whose answer showed that this one is not the word. */
  | { readonly code: 'probe'; readonly newLetters: number; readonly against: number | undefined }
  | { readonly code: 'retest'; readonly against: number | undefined }
  | { readonly code: 'rare-letters' | 'ruled-out' }
  | { readonly code: 'likely' | 'common' | 'plausible' | 'long-shot'; readonly hit: boolean };

const SKILL = {
  found: 100,
  fits: 90,
  likely: 90,
  common: 80,
  plausible: 80,
  opening: 50,
  probe: 50,
  retest: 50,
  'long-shot': 30,
  'rare-letters': 30,
  'ruled-out': 10,
} satisfies Record<Verdict['code'], number>;

const SKILL_PER_NEW_LETTER = 10;
const MAX_NEW_LETTERS = 4;

/** A player can't know the list, so a move's worth on it can raise the score but never lower it. */
export function skillFor(verdict: Verdict, skillOnList: number): number {
  const newLetters = 'newLetters' in verdict ? Math.min(verdict.newLetters, MAX_NEW_LETTERS) : 0;
  return Math.max(skillOnList, SKILL[verdict.code] + SKILL_PER_NEW_LETTER * newLetters);
}
