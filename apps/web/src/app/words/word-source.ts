import { inject, Injectable } from '@angular/core';
import { indexWords, pickWord, type WordFilter } from '@engine/words/pick';
import { BUILT_IN_LIST } from '@engine/words/word';
import { map, type Observable } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { Problem } from '../site/problem';

import { BuiltInWords } from './built-in-words';

const drawnWord = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  definition: v.nullable(v.string()),
  list: v.string(),
});
export type DrawnWord = v.InferOutput<typeof drawnWord>;

/** Gives a game its word, and hides where it came from. */
@Injectable({ providedIn: 'root' })
export class WordSource {
  private readonly api = inject(Api);
  private readonly builtIn = inject(BuiltInWords);

  draw(filter: WordFilter): Observable<DrawnWord> {
    return this.api.get({
      path: 'word',
      params: { ...filter },
      reply: drawnWord,
      otherwise: () => this.drawFromCopy(filter),
    });
  }

  private drawFromCopy(filter: WordFilter): Observable<DrawnWord> {
    return this.builtIn.answers().pipe(
      map((words) => {
        const picked = pickWord(indexWords(words), filter, Math.random);
        if (!picked) throw new Problem('No word in the list fits these settings.');
        return { word: picked.word, definition: null, list: BUILT_IN_LIST.id };
      }),
    );
  }
}
