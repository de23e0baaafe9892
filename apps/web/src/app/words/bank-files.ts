import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { ok, type Result } from '@engine/result';
import { DATA_FILES } from '@engine/site';
import { parseDefinitions } from '@engine/words/bank';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import { unpackBank } from '@engine/words/packed-bank';
import { keyOf } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import { map, type Observable } from 'rxjs';
import { cached } from '../api/cached';
import { Problem } from '../ui/problem';

/** The built-in lists as they ship with the page, fetched a part at a time. */
@Injectable({ providedIn: 'root' })
export class BankFiles {
  private readonly http = inject(HttpClient);
  private readonly readAnswers = this.reader(unpackBank);
  private readonly readSchedule = this.reader(parseSchedule);
  private readonly readDefinitions = this.reader((text) => ok(parseDefinitions(text)));
  private readonly readGuesses = this.reader((text) =>
    ok(new Set(text.split('\n').map((word) => keyOf(word)))),
  );

  /** Without their definitions. */
  answers(bank: string): Observable<readonly Word[]> {
    return this.readAnswers(DATA_FILES.answers(bank));
  }

  schedule(bank: string, game: string): Observable<Schedule> {
    return this.readSchedule(DATA_FILES.schedule(bank, game));
  }

  definitionOf(bank: string, word: string): Observable<string | null> {
    const file = DATA_FILES.definitions(bank, word);
    return this.readDefinitions(file).pipe(map((all) => all.get(word) ?? null));
  }

  /** The keys of the accepted guesses. */
  dictionary(bank: string): Observable<ReadonlySet<string>> {
    return this.readGuesses(DATA_FILES.guesses(bank));
  }

  private reader<T>(parse: (text: string) => Result<T>): (file: string) => Observable<T> {
    return cached((file: string) =>
      this.http.get(file, { responseType: 'text' }).pipe(
        map((text) => {
          const parsed = parse(text);
          if (parsed.ok) return parsed.value;
          throw new Problem($localize`This site’s copy of the words is damaged.`, {
            cause: parsed.error,
          });
        }),
      ),
    );
  }
}
