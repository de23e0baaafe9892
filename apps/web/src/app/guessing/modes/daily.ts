import { inject } from '@angular/core';
import { map } from 'rxjs';
import { Today } from '../../site/today';
import { WordSource } from '../../words/word-source';
import { RULES } from '../rules';
import type { Mode } from './mode';

export function daily(): Mode {
  const { id: game } = inject(RULES);
  const today = inject(Today).date;
  const words = inject(WordSource);
  return {
    name: 'daily',
    save: 'daily',
    hasNext: ({ date = '' }) => date < today(),
    draw() {
      const date = today();
      return words
        .daily(game, date)
        .pipe(map((word) => ({ ...word, id: `daily-${date}`, kind: 'daily', filter: {}, date })));
    },
  };
}
