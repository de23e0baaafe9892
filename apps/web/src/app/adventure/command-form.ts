import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  viewChild,
} from '@angular/core';
import { type Completion, completionsOf, type View } from '@engine/adventure/play/view';
import type { Entry } from '@engine/adventure/play/session';
import { Draft } from '../ui/draft';
import { Verbatim } from '../ui/verbatim';

@Component({
  selector: 'app-command-form',
  imports: [Draft, Verbatim],
  templateUrl: './command-form.html',
  styleUrl: './command-form.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommandForm {
  readonly view = input.required<View>();
  readonly entries = input.required<readonly Entry[]>();
  readonly commanded = output<string>();

  private readonly draft = viewChild.required(Draft);
  protected readonly completions = computed(() => completionsOf(this.view(), this.draft().text()));
  /** Newest first, without repeats in a row. */
  private readonly history = computed(() =>
    this.entries()
      .flatMap(({ typed }) => typed ?? [])
      .filter((typed, index, all) => typed !== all[index - 1])
      .reverse(),
  );
  private stepsBack = 0;
  private unsent = '';

  constructor() {
    afterNextRender(() => this.draft().invite());
  }

  protected submit(event: Event): void {
    event.preventDefault();
    const draft = this.draft();
    draft.focus();
    if (draft.text().trim() === '') return;
    this.commanded.emit(draft.text());
    this.stepsBack = 0;
    draft.write('');
  }

  protected complete({ line }: Completion): void {
    this.draft().write(line);
    this.draft().focus();
  }

  /** With nothing to complete, Tab moves on as usual. */
  protected completeByKey(event: Event): void {
    const [first] = this.completions();
    if (!first) return;
    event.preventDefault();
    this.complete(first);
  }

  protected recall(steps: number, event: Event): void {
    event.preventDefault();
    if (this.stepsBack === 0) this.unsent = this.draft().text();
    this.stepsBack = Math.max(0, Math.min(this.stepsBack + steps, this.history().length));
    this.draft().write(this.history()[this.stepsBack - 1] ?? this.unsent);
  }
}
