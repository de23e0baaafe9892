import { inject, Injectable } from '@angular/core';
import type { Challenge } from '@engine/guessing/challenge';
import type { Vocabulary } from '@engine/guessing/play';
import { isNarrow } from '@engine/guessing/pool';
import { type Drawn, followList, type Round, type Target } from '@engine/guessing/round';
import type { Settings } from '@engine/guessing/settings';
import { type Bank, bankIn, bankOf, DEFAULT_BANK } from '@engine/words/bank';
import { DEALT_SAVE, withDealt } from '@engine/words/deal';
import type { WordFilter } from '@engine/words/filter';
import type { Word } from '@engine/words/word';
import {
  catchError,
  concatMap,
  EMPTY,
  first,
  firstValueFrom,
  from,
  map,
  type Observable,
  of,
  switchMap,
} from 'rxjs';
import { Saves } from '../saves/saves';
import { Problem } from '../../ui/problem';
import { BankFiles } from './bank-files';
import { isPlain, keysFor } from './keys';
import { Lists } from './lists';
import { ApiWordSource, LocalWordSource, type WordSource } from './word-source';

/** How many words of a narrow choice are kept from coming again. Any other list is played through. */
const RECENT_WORDS = 100;

/** Gives a game its word, and hides where it came from. */
@Injectable({ providedIn: 'root' })
export class Words {
  private readonly local = inject(LocalWordSource);
  private readonly sources: readonly WordSource[] = [inject(ApiWordSource), this.local];
  private readonly lists = inject(Lists);
  private readonly banks = inject(BankFiles);
  private readonly saves = inject(Saves);

  /** It passes over the words that were dealt before, or else those given. */
  draw(
    game: string,
    list: string,
    filter: WordFilter,
    passedOver?: readonly string[],
  ): Observable<Drawn> {
    // A whole built-in list is too long for a repeat to be noticed, but only English has many hard words.
    const isFew = filter.difficulty === 'hard' && list !== DEFAULT_BANK.list;
    const mayRepeat = !!bankOf(list) && !isFew && !isNarrow(list, filter);
    const record = mayRepeat ? undefined : this.saves.open(`${game}.dealt.${list}`, DEALT_SAVE);
    const dealt = passedOver ?? record?.refresh() ?? [];
    const target = this.ask((source) => source.word({ list, filter, dealt }));
    if (!record) return this.describe(list, target);
    return this.describe(list, target, (word, words) => {
      record.update((now = []) => {
        if (bankOf(list)) return [...now, word].slice(-RECENT_WORDS);
        return words ? withDealt(words, filter, now, word) : [...now, word];
      });
    });
  }

  /** An evil game needs the page's copy of the list anyway, and uses no word up. */
  drawEvil(list: string, filter: WordFilter): Observable<Drawn> {
    return this.describe(list, this.local.word({ list, filter }));
  }

  daily(bank: Bank, game: string, date: string): Observable<Drawn> {
    const target = this.ask((source) => source.daily(bank, game, date));
    return this.describe(bank.list, target);
  }

  definedWords(filter: WordFilter, most: number): Observable<readonly Target[]> {
    return this.ask((source) => source.definedWords({ list: DEFAULT_BANK.list, filter }, most));
  }

  /** Finds a friend's word in the built-in list of its language, where it has a definition and a solver. */
  lookUp(challenge: Challenge): Observable<Drawn> {
    const bank = bankOfChallenge(challenge.language);
    const isListed = bank
      ? this.banks.answers(bank).pipe(
          map((words) => words.some(({ word }) => word === challenge.word)),
          // It is not called unlisted until the list has been seen. `follow` looks again.
          catchError(() => of(true)),
        )
      : of(false);
    return isListed.pipe(
      map((listed) =>
        bank && listed ? { list: bank.list, language: bank.language } : { list: null },
      ),
      switchMap((origin) =>
        keysFor([challenge], challenge.language).pipe(
          map((alphabet) => ({ ...challenge, definition: null, ...origin, alphabet })),
        ),
      ),
    );
  }

  /** How to bring a round up to date with its list. There is no value if the list can't be had. */
  follow({ kind, language, list: drawnFrom }: Round): Observable<(round: Round) => Round> {
    const list = kind === 'challenge' ? bankOfChallenge(language)?.list : drawnFrom;
    if (!list) return EMPTY;
    const isSettled = kind !== 'challenge' && (!!bankOf(list) || this.isCostly(list));
    if (isSettled) return EMPTY;
    return (this.lists.isGone(list) ? of([]) : this.lists.wordsOf(list)).pipe(
      map((words) => (round: Round) => followList(round, list, words)),
      catchError(() => EMPTY),
    );
  }

  /** The word's own definition, or else its built-in list's, or null if that can't be had now. */
  definitionOf({ word, definition, list }: Drawn): Observable<string | null> {
    const bank = bankOf(list ?? '');
    if (definition !== null || !bank) return of(definition);
    return this.banks.definitionOf(bank, word).pipe(catchError(() => of(null)));
  }

  /** What a guess needs beyond the rules: an evil game its list, and "real words only" a dictionary. */
  async vocabularyFor(
    { kind, list, language }: Round,
    { realWordsOnly }: Settings,
  ): Promise<Vocabulary> {
    if (kind !== 'evil' && !realWordsOnly) return { words: [] };
    const words =
      list === null ? [] : await firstValueFrom(this.lists.wordsOf(list)).catch(() => []);
    if (!realWordsOnly) return { words };
    const bank = bankIn(language) ?? DEFAULT_BANK;
    const dictionary = await firstValueFrom(this.banks.dictionary(bank)).catch(() => undefined);
    if (!dictionary) {
      throw new Problem(
        $localize`The dictionary can’t be loaded. Turn off “Real words only” to play on.`,
      );
    }
    return { words, dictionary };
  }

  private ask<T>(question: (source: WordSource) => Observable<T>): Observable<T> {
    return from(this.sources).pipe(concatMap(question), first());
  }

  /** Adds what the list says of its word: the language and the keys. */
  private describe(
    list: string,
    target: Observable<Target>,
    noteDealt?: (word: string, words: readonly Word[] | undefined) => void,
  ): Observable<Drawn> {
    const language = (bankOf(list) ?? this.lists.find(list))?.language ?? null;
    return target.pipe(
      switchMap(({ word, written, definition }) =>
        this.copyFor(list, word).pipe(
          switchMap((words) =>
            keysFor(words ?? [{ word }], language).pipe(
              map((alphabet) => {
                noteDealt?.(word, words);
                const capitals = written !== word && { written };
                return { word, ...capitals, definition, list, language, alphabet };
              }),
            ),
          ),
        ),
      ),
    );
  }

  /** A built-in list needs no copy to be played, nor does a long served one if a–z will do. */
  private copyFor(list: string, word: string): Observable<readonly Word[] | undefined> {
    const isNeeded = !bankOf(list) && (!this.isCostly(list) || !isPlain(word));
    return isNeeded ? this.lists.wordsOf(list) : of(undefined);
  }

  private isCostly(list: string): boolean {
    return this.lists.isOnApi(list) && this.lists.isLong(list);
  }
}

/** A word with no language may be an English one. */
function bankOfChallenge(language: string | null): Bank | undefined {
  return language === null ? DEFAULT_BANK : bankIn(language);
}
