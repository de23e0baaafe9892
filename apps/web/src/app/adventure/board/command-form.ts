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
import { FormsModule } from '@angular/forms';
import { type Completion, completionsOf, type View } from '@engine/adventure/play/view';
import type { Entry } from '@engine/adventure/play/session';
import { focusUnlessTouch } from '../../ui/screen';
import { TypingBox } from '../../ui/typing';
import { Verbatim } from '../../ui/verbatim';

@Component({
  selector: 'app-command-form',
  imports: [FormsModule, TypingBox, Verbatim],
  templateUrl: './command-form.html',
  styleUrl: './command-form.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommandForm {
  readonly view = input.required<View>();
  readonly entries = input.required<readonly Entry[]>();
  readonly commanded = output<string>();

  protected readonly prompts = {
    word: 'say WORD',
    code: 'type CODE',
    none: 'n, e, s, w, take, drop, use…',
  };
  protected readonly draft = signal('');
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');
  protected readonly completions = computed(() => completionsOf(this.view(), this.draft()));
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

  protected submit(): void {
    this.box().nativeElement.focus();
    if (this.draft().trim() === '') return;
    this.commanded.emit(this.draft());
    this.stepsBack = 0;
    this.draft.set('');
    // Typed and sent between two renders, the draft looks unchanged to the binding.
    this.box().nativeElement.value = '';
  }

  protected complete({ line }: Completion): void {
    this.draft.set(line);
    this.box().nativeElement.focus();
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
    if (this.stepsBack === 0) this.unsent = this.draft();
    this.stepsBack = Math.max(0, Math.min(this.stepsBack + steps, this.history().length));
    this.draft.set(this.history()[this.stepsBack - 1] ?? this.unsent);
  }
}
