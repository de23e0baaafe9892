import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { DATA_FILES } from '@engine/site';
import { parseBank } from '@engine/words/bank';
import type { Word } from '@engine/words/word';
import { map, type Observable } from 'rxjs';
import { Problem } from '../site/problem';
import { cached } from '../site/cache';

/** The copy of the word bank that ships with the page, fetched a part at a time. */
@Injectable({ providedIn: 'root' })
export class BuiltInWords {
  private readonly http = inject(HttpClient);

  private readonly definitions = cached((file: string) =>
    this.http.get<Record<string, string>>(file).pipe(map((all) => new Map(Object.entries(all)))),
  );

  /** Without their definitions. */
  readonly answers = cached<readonly Word[]>(() =>
    this.http.get(DATA_FILES.answers, { responseType: 'text' }).pipe(
      map((text) => {
        const bank = parseBank(text);
        if (!bank.ok) throw new Problem(`This site’s copy of the words is damaged. ${bank.error}`);
        return bank.value;
      }),
    ),
  );

  definitionOf(word: string): Observable<string | null> {
    return this.definitions(DATA_FILES.definitions(word)).pipe(map((all) => all.get(word) ?? null));
  }
}
