import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  signal,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import type { Round } from '@engine/guessing/round';
import type { Form } from '@engine/words/dictionary';
import { messageOf } from '../../ui/problem';
import { Spoken } from '../../ui/spoken';
import { Meanings } from './meanings';
import { WholeWord } from './whole-word';

function describeForm(form: Form, base: string): string {
  switch (form) {
    case 'plural':
      return $localize`plural of “${base}:word:”`;
    case 'past':
      return $localize`past tense of “${base}:word:”`;
    case 'British spelling':
      return $localize`British spelling of “${base}:word:”`;
    case 'other spelling':
      return $localize`another spelling of “${base}:word:”`;
    case 'third person':
    case 'past participle':
    case 'present participle':
    case 'comparative':
    case 'superlative':
      return $localize`a form of “${base}:word:”`;
  }
}

/** A guessed word, as a button that shows what it means. */
@Component({
  selector: 'app-guess-meaning',
  imports: [Spoken, WholeWord],
  templateUrl: './guess-meaning.html',
  styleUrl: './guess-meaning.css',
  host: { '(window:online)': 'meanings.error() && meanings.reload()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessMeaning {
  readonly guess = input.required<string>();
  readonly round = input.required<Round>();

  private readonly source = inject(Meanings);

  protected readonly describeForm = describeForm;
  protected readonly isOpen = signal(false);
  protected readonly meanings = rxResource({
    params: () => (this.isOpen() ? { guess: this.guess(), round: this.round() } : undefined),
    stream: ({ params: { guess, round } }) => this.source.of(guess, round),
  });
  protected readonly problem = computed(() => {
    const error = this.meanings.error();
    if (!error) return null;
    return navigator.onLine
      ? messageOf(error)
      : $localize`You are offline, and this word’s meaning isn’t on this device yet.`;
  });

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // Under a word at the foot of the dialog, a meaning would open out of sight.
    afterRenderEffect(() => {
      if (this.meanings.status() !== 'idle') element.scrollIntoView({ block: 'nearest' });
    });
  }
}
