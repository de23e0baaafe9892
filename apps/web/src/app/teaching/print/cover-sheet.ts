import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { writtenOf } from '@engine/words/word';
import { type PrintedList, Sheet } from './sheet';

/** A longer word needs a wider box to be written in, so there is room for fewer tries. */
const LONGEST_FOR_THREE_TRIES = 12;

@Component({
  selector: 'app-cover-sheet',
  imports: [Sheet],
  template: `
    <app-sheet [heading]="list().name">
      <p i18n>
        <b>Look</b> at the word. <b>Cover</b> it. <b>Write</b> it. <b>Check</b> it, and tick.
      </p>
      <table [dir]="list().direction">
        <thead>
          <tr>
            <th scope="col" i18n>Look and cover</th>
            @for (attempt of tries(); track attempt) {
              <th scope="col" i18n>Try {{ attempt }}</th>
              <th scope="col" class="tick" aria-label="Check" i18n-aria-label>✓</th>
            }
          </tr>
        </thead>
        <tbody>
          @for (word of list().words; track word.word) {
            <tr>
              <th scope="row" [attr.lang]="list().language">{{ writtenOf(word) }}</th>
              @for (attempt of tries(); track attempt) {
                <td></td>
                <td></td>
              }
            </tr>
          }
        </tbody>
      </table>
    </app-sheet>
  `,
  styles: `
    table {
      /* A collapsed border is half outside the table, where a page would cut it off. */
      width: calc(100% - 1mm);
      margin-top: 3mm;
      border-collapse: collapse;
      table-layout: fixed;
    }

    tr {
      break-inside: avoid;
    }

    th,
    td {
      padding: 0 1cqi;
      border: 1px solid #555;
      text-align: start;
    }

    thead th {
      font-size: min(10pt, 3cqi);
      line-height: 2;
    }

    tbody th {
      height: 11mm;
      font-size: min(13pt, 3.4cqi);
      font-weight: 400;
      line-height: 1.15;
    }

    .tick {
      width: 4.5cqi;
      padding: 0;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoverSheet {
  readonly list = input.required<PrintedList>();

  protected readonly writtenOf = writtenOf;
  protected readonly tries = computed(() =>
    this.list().words.some(({ length }) => length > LONGEST_FOR_THREE_TRIES) ? [1, 2] : [1, 2, 3],
  );
}
