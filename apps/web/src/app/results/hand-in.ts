import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { passOf, toHandInCode } from '@engine/teaching/results/hand-in-link';
import { MAX_PUPIL_NAME_LENGTH, tidyPupilName } from '@engine/teaching/results/typed';
import { PUPIL_SAVE } from '@engine/teaching/results/saves';
import { wordSetOf } from '@engine/teaching/results/results';
import type { ListScore } from '@engine/lists/score';
import { map } from 'rxjs';
import { Players } from '../core/saves/players';
import { Saves } from '../core/saves/saves';
import { LoadState } from '../ui/load-state';
import { problemOf } from '../ui/problem';
import { Lists } from '../core/words/lists';
import { HandInLink } from './hand-in-link';

const PASSES_REMEMBERED = 50;

/** Turns a finished pass through a list into a link for the teacher. */
@Component({
  selector: 'app-hand-in',
  imports: [FormsModule, HandInLink, LoadState],
  templateUrl: './hand-in.html',
  styles: `
    .row {
      align-items: end;
    }

    .last-name {
      display: block;
      align-self: start;
      overflow-wrap: anywhere;
    }

    .field {
      flex-basis: 10rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandIn {
  readonly score = input.required<ListScore>();

  private readonly lists = inject(Lists);
  private readonly pupil = inject(Saves).open('class.pupil', PUPIL_SAVE);
  private readonly playing = inject(Players).playing;
  private readonly pass = computed(() => passOf(this.score()));
  private readonly list = computed(() => this.score().list);

  protected readonly maxLength = MAX_PUPIL_NAME_LENGTH;
  protected readonly lastName = computed(() => this.pupil.value()?.name ?? this.playing()?.name);
  /** The last name may be another pupil's, so it is filled in only for the pass that it was given for. */
  protected readonly name = linkedSignal({
    source: this.pass,
    computation: (pass) => {
      const pupil = untracked(this.pupil.value);
      return pupil?.passes[0] === pass ? pupil.name : '';
    },
  });
  /** The link goes as soon as the name or the pass is another. */
  protected readonly isAsked = linkedSignal({
    source: () => [this.name(), this.pass()],
    computation: () => false,
  });
  protected readonly hasName = computed(() => tidyPupilName(this.name()) !== '');
  protected readonly wordSet = rxResource({
    params: () => (this.isAsked() ? this.list() : undefined),
    stream: ({ params }) => this.lists.entriesOf(params).pipe(map(wordSetOf)),
  });
  protected readonly problem = problemOf(this.wordSet);
  protected readonly code = computed(() =>
    this.wordSet.hasValue() ? toHandInCode(this.name(), this.score(), this.wordSet.value()) : null,
  );

  protected makeLink(): void {
    this.isAsked.set(true);
    if (!this.hasName()) return;
    this.pupil.update((pupil) => ({
      name: tidyPupilName(this.name()),
      passes: [...new Set([this.pass(), ...(pupil?.passes ?? [])])].slice(0, PASSES_REMEMBERED),
    }));
  }
}
