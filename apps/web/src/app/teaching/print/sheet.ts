import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Word } from '@engine/words/word';

export interface PrintedList {
  readonly name: string;
  readonly language: string | null;
  readonly direction: 'ltr' | 'rtl';
  /** Those to print, which of a long list are a part of `all`. */
  readonly words: readonly Word[];
  readonly all: readonly Word[];
}

/** Starts a new page, black on white in either theme. */
@Component({
  selector: 'app-sheet',
  template: `
    <header>
      <h2>
        <bdi>{{ heading() }}</bdi>
      </h2>
      @if (isForPupil()) {
        <p class="name" i18n>Name</p>
      }
    </header>
    <ng-content />
  `,
  styles: `
    :host {
      display: block;
      padding: min(14mm, 4vw);
      border: 1px solid var(--line);
      background: #fff;
      color: #000;
      font-size: 12pt;
      container-type: inline-size;
    }

    header {
      display: flex;
      flex-wrap: wrap;
      gap: 2mm 8mm;
      align-items: end;
      justify-content: space-between;
      margin-bottom: 3mm;
    }

    h2 {
      font-size: 20pt;
    }

    .name {
      width: 65mm;
      border-bottom: 1px solid;
      font-size: 10pt;
    }

    @media print {
      :host {
        padding: 0;
        border: 0;
      }

      :host(:not(:first-of-type)) {
        break-before: page;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Sheet {
  readonly heading = input.required<string>();
  /** It has a line for the pupil's name. */
  readonly isForPupil = input(true);
}
