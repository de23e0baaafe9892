import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { ok, type Result } from '@engine/result';
import { DATA_FILES } from '@engine/site';
import { type Bank, BANKS, keysOfLines, parseDefinitions } from '@engine/words/bank';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import { unpackBank } from '@engine/words/packed-bank';
import type { Word } from '@engine/words/word';
import { EMPTY, map, type Observable } from 'rxjs';
import { cached } from '../api/cached';
import { Problem } from '../ui/problem';

/** The built-in lists as they ship with the page, fetched a part at a time. */
@Injectable({ providedIn: 'root' })
export class BankFiles {
  private readonly http = inject(HttpClient);
  private readonly readAnswers = this.reader(unpackBank);
  private readonly readSchedule = this.reader(parseSchedule);
  private readonly readDefinitions = this.reader((text) => ok(parseDefinitions(text)));
  private readonly readGuesses = this.reader((text, language) =>
    ok(new Set(keysOfLines(text, language))),
  );

  /** Without their definitions. */
  answers(bank: Bank): Observable<readonly Word[]> {
    return this.readAnswers(bank, DATA_FILES.answers(bank.id));
  }

  schedule(bank: Bank, game: string): Observable<Schedule> {
    return this.readSchedule(bank, DATA_FILES.schedule(bank.id, game));
  }

  definitionOf(bank: Bank, word: string): Observable<string | null> {
    const file = DATA_FILES.definitions(bank.id, word);
    return this.readDefinitions(bank, file).pipe(map((all) => all.get(word) ?? null));
  }

  /** The keys of the accepted guesses. */
  dictionary(bank: Bank): Observable<ReadonlySet<string>> {
    return this.readGuesses(bank, DATA_FILES.guesses(bank.id));
  }

  private reader<T>(
    parse: (text: string, language: string) => Result<T>,
  ): (bank: Bank, file: string) => Observable<T> {
    const read = (language: string): ((file: string) => Observable<T>) =>
      cached((file: string) =>
        this.http.get(file, { responseType: 'text' }).pipe(
          map((text) => {
            const parsed = parse(text, language);
            if (parsed.ok) return parsed.value;
            throw new Problem($localize`This site’s copy of the words is damaged.`, {
              cause: parsed.error,
            });
          }),
        ),
      );
    const readers = new Map(BANKS.map((bank) => [bank, read(bank.language)]));
    return (bank, file) => readers.get(bank)?.(file) ?? EMPTY;
  }
}
