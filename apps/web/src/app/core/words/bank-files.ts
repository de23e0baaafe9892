import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { ok, type Result } from '@engine/result';
import { DATA_FILES } from '@engine/site';
import { type Bank, keysOfLines } from '@engine/words/bank';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import { type Dictionary, meaningOf, parseDictionary } from '@engine/words/dictionary';
import { unpackBank } from '@engine/words/packed-bank';
import type { Word } from '@engine/words/word';
import { map, type Observable } from 'rxjs';
import { cached } from '../api/cached';
import { Problem } from '../../ui/problem';

/** The built-in lists as they ship with the page, fetched a part at a time. */
@Injectable({ providedIn: 'root' })
export class BankFiles {
  private readonly http = inject(HttpClient);
  private readonly schedules = cached((file: string) => this.read(file, parseSchedule));
  private readonly definitions = cached((file: string) =>
    this.read(file, (text) => ok(parseDictionary(text))),
  );

  /** Without their definitions. */
  readonly answers = cached<readonly Word[], Bank>(({ id, language }) =>
    this.read(DATA_FILES.answers(id), (text) => unpackBank(text, language)),
  );

  /** The keys of the accepted guesses. */
  readonly dictionary = cached<ReadonlySet<string>, Bank>(({ id, language }) =>
    this.read(DATA_FILES.guesses(id), (text) => ok(new Set(keysOfLines(text, language)))),
  );

  schedule(bank: Bank, game: string): Observable<Schedule> {
    return this.schedules(DATA_FILES.schedule(bank.id, game));
  }

  definitionOf(bank: Bank, word: string): Observable<string | null> {
    return this.entriesNear(bank, word).pipe(
      map((entries) => meaningOf(word, entries)?.definition ?? null),
    );
  }

  /** The dictionary's entries with this word's first letter. */
  entriesNear(bank: Bank, word: string): Observable<Dictionary> {
    return this.definitions(DATA_FILES.definitions(bank.id, word));
  }

  private read<T>(file: string, parse: (text: string) => Result<T>): Observable<T> {
    return this.http.get(file, { responseType: 'text' }).pipe(
      map((text) => {
        const parsed = parse(text);
        if (parsed.ok) return parsed.value;
        throw new Problem($localize`This site’s copy of the words is damaged.`, {
          cause: parsed.error,
        });
      }),
    );
  }
}
