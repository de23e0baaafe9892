import { inject } from '@angular/core';
import { parseChallenge } from '@engine/guessing/challenge';
import { map, throwError } from 'rxjs';
import { Problem } from '../../site/problem';
import { WordSource } from '../../words/word-source';
import type { Mode } from './mode';

export function challenge(code: string): Mode {
  const words = inject(WordSource);
  return {
    name: 'challenge',
    save: `challenge.${code}`,
    hasNext: () => false,
    draw() {
      const word = parseChallenge(code);
      if (!word.ok) return throwError(() => new Problem(word.error));
      return words
        .lookUp(word.value)
        .pipe(
          map((found) => ({ ...found, id: `challenge-${code}`, kind: 'challenge', filter: {} })),
        );
    },
  };
}
