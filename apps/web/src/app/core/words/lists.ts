import { HttpClient } from '@angular/common/http';
import { computed, inject, Injectable, signal } from '@angular/core';
import { entriesIn, hasWordToPlay, OWN_LISTS_SAVE, type OwnList } from '@engine/lists/own-lists';
import { once } from '@engine/once';
import { DATA_FILES, type ListSummary, OWN_PREFIX } from '@engine/site';
import { bankOf, DEFAULT_BANK } from '@engine/words/bank';
import { entryOf, type KeyedEntry, withKeys, wordsToPlay } from '@engine/words/entry';
import { DIFFICULTIES, type Word } from '@engine/words/word';
import { CLASS_LISTS, ownerOfList } from '@engine/teaching/classes/saves';
import { catchError, EMPTY, map, type Observable, of, throwError, throwIfEmpty } from 'rxjs';
import * as z from 'zod/mini';
import { Api } from '../api/api';
import { cached } from '../api/cached';
import { SITE } from '../api/site-settings';
import { bankName } from '../../ui/format';
import { Languages } from '../language/languages';
import { Saves } from '../saves/saves';
import { Problem } from '../../ui/problem';
import { BankFiles } from './bank-files';

/** A longer list is only downloaded when a draw can't do without it. */
const MAX_WORDS_FETCHED_AHEAD = 20_000;

const listsReply = z.object({
  lists: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      count: z.number(),
      language: z.nullable(z.string()),
      isBuiltIn: z.boolean(),
    }),
  ),
});

const listReply = z.object({
  words: z.array(
    z.object({
      word: z.string(),
      written: z.optional(z.string()),
      length: z.number(),
      difficulty: z.enum(DIFFICULTIES),
      definition: z.nullable(z.string()),
    }),
  ),
  entries: z.optional(
    z.array(
      z.object({
        written: z.string(),
        answers: z.tuple([z.string()], z.string()),
        clue: z.nullable(z.string()),
        sentence: z.nullable(z.string()),
        twin: z.optional(z.number()),
      }),
    ),
  ),
});

/** Each is worked out when it is first asked for. */
interface LazyContent {
  readonly words: () => readonly Word[];
  readonly entries: () => readonly KeyedEntry[];
}

/** The site's lists and the player's own, and the page's copy of each. */
@Injectable({ providedIn: 'root' })
export class Lists {
  private readonly api = inject(Api);
  private readonly http = inject(HttpClient);
  private readonly banks = inject(BankFiles);
  private readonly languages = inject(Languages);
  private readonly offered = signal(
    inject(SITE).lists.map((list) => {
      const bank = bankOf(list.id);
      return bank ? { ...list, name: bankName(bank) } : list;
    }),
  );
  private readonly stored = inject(Saves).open('lists', OWN_LISTS_SAVE).value;
  private readonly ofClasses = inject(Saves).open(CLASS_LISTS, OWN_LISTS_SAVE).value;
  private readonly unsaved = signal<readonly OwnList[]>([]);
  private readonly own = computed(() => [...(this.stored() ?? []), ...this.unsaved()]);
  /** An API elsewhere may have lists that the site's settings don't name. */
  private readonly knowsAll = signal(!/^https?:/.test(this.api.urlOf('') ?? ''));

  readonly defaultId = computed(() => this.inPlay(this.offered()[0]?.id ?? DEFAULT_BANK.list));
  /** Apart from the site's, so that a summary stays the same object until a list is changed. */
  private readonly ownSummaries = computed(() => this.own().map(summaryOf));
  /** A pupil comes to these by their class's page, so they are in no menu. */
  private readonly classSummaries = computed(() => (this.ofClasses() ?? []).map(summaryOf));
  /** Those that are put away too. */
  readonly all = computed<readonly ListSummary[]>(() => [
    ...this.offered(),
    ...this.ownSummaries(),
  ]);

  private readonly putAway = computed(() => this.own().filter(({ isPutAway }) => isPutAway));
  private readonly unplayable = computed(() => this.own().filter((list) => !hasWordToPlay(list)));
  private readonly ownContents = computed(
    () =>
      new Map(
        [...this.own(), ...(this.ofClasses() ?? [])].map((list) => [list.id, lazyContentOf(list)]),
      ),
  );
  private readonly fetched = cached((id: string) => {
    const list = this.isOnApi(id)
      ? this.api.getEvenIfAway({ path: pathOf(id), isPatient: true, reply: listReply })
      : this.http.get(DATA_FILES.list(id)).pipe(
          map((body) => listReply.parse(body)),
          catchError(() => EMPTY),
        );
    return list.pipe(
      map(({ words, entries }) => ({
        words: () => words,
        entries: once(() => withKeys(entries ?? words.map(entryOf), this.find(id)?.language)),
      })),
      throwIfEmpty(
        () =>
          new Problem(
            $localize`The list “${this.find(id)?.name ?? id}:list:” can’t be reached just now.`,
          ),
      ),
    );
  });

  find(id: string): ListSummary | undefined {
    return (ownerOfList(id) ? this.classSummaries() : this.all()).find((list) => list.id === id);
  }

  /** The built-in lists are one choice: whichever was stored, the words' language decides. */
  inPlay(id: string): string {
    return bankOf(id) ? this.languages.bank().list : id;
  }

  /** To choose a built-in list is to choose the words' language. */
  noteChoice(id: string | undefined): void {
    const bank = bankOf(id ?? '');
    if (bank && bank !== this.languages.bank()) this.languages.chooseWords(bank.language);
  }

  /** What practice offers. The list that is chosen stays in it, whatever has become of that. */
  menuForPractice(chosen: string): readonly ListSummary[] {
    return this.menuWithout(this.putAway(), chosen);
  }

  /** The same for a guessing game, less the lists that have no word for it. */
  menuForGames(chosen: string): readonly ListSummary[] {
    return this.menuWithout([...this.putAway(), ...this.unplayable()], chosen);
  }

  /** It was deleted, or the site no longer offers it. */
  isGone(id: string): boolean {
    return !this.find(id) && (id.startsWith(OWN_PREFIX) || this.knowsAll());
  }

  /** For a list that came by link when there was no room to save it. */
  addForThisVisit(list: OwnList): void {
    this.unsaved.update((lists) => [...lists, list]);
  }

  isOnApi(id: string): boolean {
    return !id.startsWith(OWN_PREFIX) && !this.find(id)?.shipped;
  }

  isLong(id: string): boolean {
    return (this.find(id)?.count ?? 0) > MAX_WORDS_FETCHED_AHEAD;
  }

  /** What the guessing games can play. */
  wordsOf(id: string): Observable<readonly Word[]> {
    const bank = bankOf(id);
    return bank ? this.banks.answers(bank) : this.contentOf(id).pipe(map(({ words }) => words()));
  }

  /** A built-in list's entries come without their clues, which are a download of their own. */
  entriesOf(id: string): Observable<readonly KeyedEntry[]> {
    const bank = bankOf(id);
    return bank
      ? this.banks.answers(bank).pipe(map((words) => withKeys(words.map(entryOf), bank.language)))
      : this.contentOf(id).pipe(map(({ entries }) => entries()));
  }

  /** What offline play needs from the API. */
  servedUrls(): string[] {
    return this.offered()
      .filter(({ id }) => !bankOf(id) && this.isOnApi(id) && !this.isLong(id))
      .flatMap(({ id }) => this.api.urlOf(pathOf(id)) ?? []);
  }

  /** Adds the API's lists, which a static site doesn't know when it is built. */
  discover(): Observable<void> {
    return this.api.get({ path: 'lists', isPatient: true, reply: listsReply }).pipe(
      map(({ lists }) => {
        const added = lists.filter(({ id, isBuiltIn }) => !isBuiltIn && !this.find(id));
        this.offered.update((known) => [...known, ...added]);
        this.knowsAll.set(true);
      }),
    );
  }

  private menuWithout(hidden: readonly OwnList[], chosen: string): readonly ListSummary[] {
    const ids = new Set(hidden.map(({ id }) => id));
    const ofClass = this.classSummaries().filter(({ id }) => id === chosen);
    return [...this.all().filter(({ id }) => id === chosen || !ids.has(id)), ...ofClass];
  }

  private contentOf(id: string): Observable<LazyContent> {
    if (!id.startsWith(OWN_PREFIX)) return this.fetched(id);
    const content = this.ownContents().get(id);
    return content
      ? of(content)
      : throwError(() => new Problem($localize`That list has been deleted.`));
  }
}

function summaryOf({ id, name, rows, language, clueLanguage, task }: OwnList): ListSummary {
  return { id, name, count: rows.length, language: language ?? null, clueLanguage, task };
}

function lazyContentOf(list: OwnList): LazyContent {
  return {
    words: once(() => wordsToPlay(entriesIn(list), list.language)),
    entries: once(() => withKeys(entriesIn(list), list.language)),
  };
}

function pathOf(id: string): string {
  return `lists/${encodeURIComponent(id)}`;
}
