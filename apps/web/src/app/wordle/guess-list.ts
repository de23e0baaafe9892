import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import type { Game } from '@engine/guessing/game';
import { inBatches } from '../ui/batches';
import { EXAMPLE, GuessRow } from './guess-row';
import { Notebook } from './notebook';

const BATCH_SIZE = 4;

@Component({
  selector: 'app-guess-list',
  imports: [GuessRow],
  template: `
    <div [class.empty]="count() === 0">
      @if (count() === 0) {
        <div class="example">
          <p class="aside">
            For example, if the word were <strong>{{ example.target }}</strong>:
          </p>
          <app-guess-row [target]="example.target" [guess]="example.guess" />
          <p class="aside">It never says which letters. That is the evil part.</p>
        </div>
      }
      <div role="list" aria-label="Guesses">
        @for (batch of batches(); track $index) {
          <div [class.old]="$count - $index > 2">
            @for (guess of batch; track guess) {
              <app-guess-row
                role="listitem"
                [target]="game().word"
                [guess]="guess"
                [notes]="notebook.notes()"
                [coloured]="notebook.coloured()"
                (marked)="notebook.mark($event)"
              />
            }
          </div>
        }
      </div>
    </div>
  `,
  styleUrl: './guess-list.css',
  host: { role: 'region', 'aria-label': 'Board', tabindex: '0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessList {
  readonly game = input.required<Game>();

  protected readonly notebook = inject(Notebook);
  protected readonly example = EXAMPLE;
  protected readonly batches = inBatches(() => this.game().guesses, BATCH_SIZE);
  protected readonly count = computed(() => this.game().guesses.length);

  constructor() {
    const scroller = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (this.count() > 0) scroller.scrollTop = 0;
    });
  }
}
