import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { parseBlockedWords } from '@engine/teaching/word-search/blocked-words';
import {
  type Directions,
  MAX_SIDE,
  wordSearchesOf,
} from '@engine/teaching/word-search/word-search';
import { seededRandom } from '@engine/random';
import { DATA_FILES } from '@engine/site';
import { writtenOf } from '@engine/words/word';
import { map } from 'rxjs';
import { LoadState } from '../../ui/load-state';
import { problemOf } from '../../ui/problem';
import { SearchGrid } from './search-grid';
import { type PrintedList, Sheet } from './sheet';

/** The puzzles, and then their keys, so that the pupils' pages can be printed as one range. */
@Component({
  selector: 'app-search-sheets',
  imports: [FormsModule, LoadState, SearchGrid, Sheet],
  templateUrl: './search-sheets.html',
  styles: `
    ul {
      columns: 40mm;
      column-gap: 4mm;
      line-height: 1.3;
    }

    li {
      break-inside: avoid;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SearchSheets {
  readonly list = input.required<PrintedList>();

  protected readonly writtenOf = writtenOf;
  protected readonly maxLetters = MAX_SIDE;
  protected readonly directions = signal<Directions>('easy');
  /** The seed. It is on every page, so a lost key can be made again. */
  protected readonly number = signal(1);
  private readonly http = inject(HttpClient);
  // `httpResource` would add Angular's transfer cache to every first visit.
  protected readonly blocked = rxResource({
    stream: () =>
      this.http.get(DATA_FILES.blocked, { responseType: 'text' }).pipe(map(parseBlockedWords)),
  });
  protected readonly problem = problemOf(this.blocked);

  protected readonly puzzle = computed(() => {
    if (!this.blocked.hasValue()) return undefined;
    const { words, language } = this.list();
    return wordSearchesOf(words, {
      language,
      directions: this.directions(),
      blocked: this.blocked.value(),
      random: seededRandom(String(this.number())),
    });
  });
  protected readonly tooLong = computed(() => this.puzzle()?.tooLong.map(writtenOf).join(', '));
}
