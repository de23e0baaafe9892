import { inject, Injectable } from '@angular/core';
import type { Drawn } from '@engine/guessing/round';
import { deal, DEALT_SAVE } from '@engine/words/deal';
import { alphabetOf, extraLetters } from '@engine/words/letters';
import { indexWords, pickWord, type WordFilter } from '@engine/words/pick';
import { BUILT_IN_LIST, type Word } from '@engine/words/word';
import { map, type Observable, of, switchMap } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { Problem } from '../site/problem';
import { Saves } from '../storage/saves';
import type { Slot } from '../storage/slot';
import { Lists } from './lists';

/** A longer list is only downloaded when a draw can't do without it. */
const MAX_WORDS_FETCHED_AHEAD = 20_000;
const NO_MATCH = 'No word in this list fits your settings.';

const wordReply = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  definition: v.nullable(v.string()),
  list: v.string(),
});

type Dealt = Slot<readonly string[]>;

/** Gives a game its word, and hides where it came from. */
@Injectable({ providedIn: 'root' })
export class WordSource {
  private readonly api = inject(Api);
  private readonly lists = inject(Lists);
  private readonly saves = inject(Saves);

  draw(game: string, list: string, filter: WordFilter): Observable<Drawn> {
    const offer = this.api.get<Drawn | undefined>({
      path: 'word',
      params: { list, ...filter },
      reply: wordReply,
      otherwise: () => of(undefined),
    });
    if (list === BUILT_IN_LIST.id) {
      return offer.pipe(switchMap((offered) => (offered ? of(offered) : this.pickBuiltIn(filter))));
    }

    const dealt = this.saves.slot(`${game}.dealt.${list}`, DEALT_SAVE);
    return offer.pipe(
      switchMap((offered) => {
        if (offered && this.canSkipCopy(offered, dealt)) {
          dealt.update((words = []) => [...words, offered.word]);
          return of(offered);
        }
        const dealFrom = (words: readonly Word[]): Drawn => ({
          ...dealAndRemember(words, filter, dealt, offered?.word),
          list,
        });
        return this.lists.wordsOf(list).pipe(map(dealFrom));
      }),
    );
  }

  private pickBuiltIn(filter: WordFilter): Observable<Drawn> {
    return this.lists.wordsOf(BUILT_IN_LIST.id).pipe(
      map((words) => {
        const picked = pickWord(indexWords(words), filter, Math.random);
        if (!picked) throw new Problem(NO_MATCH);
        return { word: picked.word, definition: null, list: BUILT_IN_LIST.id };
      }),
    );
  }

  private canSkipCopy({ word, list }: Drawn, dealt: Dealt): boolean {
    const isLong = (this.lists.find(list)?.count ?? 0) > MAX_WORDS_FETCHED_AHEAD;
    return isLong && extraLetters([word]).length === 0 && !dealt.refresh()?.includes(word);
  }
}

function dealAndRemember(
  words: readonly Word[],
  filter: WordFilter,
  dealt: Dealt,
  offered: string | undefined,
): Omit<Drawn, 'list'> {
  const next = deal(words, filter, dealt.refresh() ?? [], Math.random, offered);
  if (!next) throw new Problem(NO_MATCH);
  dealt.update(() => next.dealt);
  return {
    word: next.word.word,
    definition: next.word.definition,
    alphabet: alphabetOf(words.map(({ word }) => word)),
    progress: { dealt: next.dealt.length, total: words.length },
  };
}
