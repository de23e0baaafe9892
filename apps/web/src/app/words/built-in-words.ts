import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { GameId } from '@engine/guessing/game';
import { ok, type Result } from '@engine/result';
import { DATA_FILES } from '@engine/site';
import { realWords } from '@engine/wordle/real-words';
import { DEFAULT_BANK, parseBank, parseDefinitions } from '@engine/words/bank';
import { parseSchedule } from '@engine/words/daily';
import type { Word } from '@engine/words/word';
import { map, type Observable } from 'rxjs';
import { Problem } from '../site/problem';
import { cached } from '../site/cache';

/** The copy of the word bank that ships with the page, fetched a part at a time. */
@Injectable({ providedIn: 'root' })
export class BuiltInWords {
  private readonly http = inject(HttpClient);

  private readonly definitions = cached((file: string) =>
    this.read(file, (text) => ok(parseDefinitions(text))),
  );

  /** Without their definitions. */
  readonly answers = cached<readonly Word[]>(() =>
    this.read(DATA_FILES.answers(DEFAULT_BANK.id), parseBank),
  );

  readonly schedule = cached((game: GameId) =>
    this.read(DATA_FILES.schedule(DEFAULT_BANK.id, game), parseSchedule),
  );

  /** Tells whether a guess is a real word. */
  readonly dictionary = cached(() =>
    this.read(DATA_FILES.guesses(DEFAULT_BANK.id), (text) => ok(realWords(text.split('\n')))),
  );

  definitionOf(word: string): Observable<string | null> {
    return this.definitions(DATA_FILES.definitions(DEFAULT_BANK.id, word)).pipe(
      map((all) => all.get(word) ?? null),
    );
  }

  private read<T>(file: string, parse: (text: string) => Result<T>): Observable<T> {
    return this.http.get(file, { responseType: 'text' }).pipe(
      map((text) => {
        const parsed = parse(text);
        if (!parsed.ok)
          throw new Problem(`This site’s copy of the words is damaged. ${parsed.error}`);
        return parsed.value;
      }),
    );
  }
}
