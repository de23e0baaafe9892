import { inject } from '@angular/core';
import { map } from 'rxjs';
import { newId } from '../../storage/new-id';
import { WordSource } from '../../words/word-source';
import { Preferences } from '../preferences';
import { RULES } from '../rules';
import type { Mode } from './mode';

export function freePlay(): Mode {
  const { id: game } = inject(RULES);
  const preferences = inject(Preferences);
  const words = inject(WordSource);
  return {
    name: 'free',
    save: 'free',
    hasNext: () => true,
    draw() {
      const [list, filter] = [preferences.list(), preferences.filter()];
      const kind = preferences.chosen().evil ? 'evil' : 'free';
      const drawn = kind === 'evil' ? words.pick(list, filter) : words.draw(game, list, filter);
      return drawn.pipe(map((word) => ({ ...word, id: newId(), kind, filter })));
    },
  };
}
