import { inject, Injectable } from '@angular/core';
import { withLockWords } from '@engine/adventure/play/lock-words';
import type { Story } from '@engine/adventure/world/story';
import { DEFAULT_BANK } from '@engine/words/bank';
import { map, type Observable, switchMap } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { BuiltInWords } from '../words/built-in-words';
import { WordSource } from '../words/word-source';
import type { Change } from './saved-session';

/** Some will mean something to the parser, and be passed over. */
const CANDIDATES = 20;
const EASY = { difficulty: 'easy' } as const;

const wordsReply = v.object({
  words: v.array(v.object({ word: v.string(), definition: v.nullable(v.string()) })),
});

@Injectable({ providedIn: 'root' })
export class LockWordSource {
  private readonly api = inject(Api);
  private readonly words = inject(WordSource);
  private readonly builtIn = inject(BuiltInWords);

  /** With no API it brings one word at a time, since each definition is a download. */
  draw(story: Story): Observable<Change> {
    return this.api
      .get({
        path: 'words',
        params: { list: DEFAULT_BANK.id, count: CANDIDATES, ...EASY },
        reply: wordsReply,
        otherwise: () =>
          this.words
            .pick(DEFAULT_BANK.id, EASY)
            .pipe(
              switchMap(({ word }) =>
                this.builtIn
                  .definitionOf(word)
                  .pipe(map((definition) => ({ words: [{ word, definition }] }))),
              ),
            ),
      })
      .pipe(
        map(
          ({ words }) =>
            (session) =>
              withLockWords(story, session, words),
        ),
      );
  }
}
