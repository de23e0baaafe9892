import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { FormsModule, type NgForm } from '@angular/forms';
import type { Entry } from '@engine/adventure/session';
import { focusUnlessTouch } from '../ui/focus';
import { Verbatim } from '../ui/verbatim';

@Component({
  selector: 'app-command-form',
  imports: [FormsModule, Verbatim],
  template: `
    <form #form="ngForm" class="entry" (ngSubmit)="submit(form)">
      <input
        #box
        appVerbatim
        name="command"
        aria-label="Command"
        placeholder="n, e, s, w, take, drop, use…"
        enterkeyhint="send"
        [(ngModel)]="draft"
        (keydown.arrowup)="recall(1, $event)"
        (keydown.arrowdown)="recall(-1, $event)"
      />
      <button type="submit" class="primary">Go</button>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommandForm {
  readonly entries = input.required<readonly Entry[]>();
  readonly commanded = output<string>();

  protected readonly draft = signal('');
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');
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
    afterNextRender(() => focusUnlessTouch(this.box().nativeElement));
  }

  protected submit(form: NgForm): void {
    this.box().nativeElement.focus();
    if (this.draft().trim() === '') return;
    this.commanded.emit(this.draft());
    this.stepsBack = 0;
    form.resetForm({ command: '' });
  }

  protected recall(steps: number, event: Event): void {
    event.preventDefault();
    if (this.stepsBack === 0) this.unsent = this.draft();
    this.stepsBack = Math.max(0, Math.min(this.stepsBack + steps, this.history().length));
    this.draft.set(this.history()[this.stepsBack - 1] ?? this.unsent);
  }
}
