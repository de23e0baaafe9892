import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { type OtherWord, otherWordThatFits } from '@engine/teaching/practice/also-fits';
import { specialLetters } from '@engine/teaching/practice/answer';
import { type Pass, wordsOfPass } from '@engine/teaching/practice/pass';
import { directionOf } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import { fromEvent } from 'rxjs';
import { focusUnlessTouch } from '../../ui/screen';
import { Verbatim } from '../../ui/verbatim';
import { Spoken } from '../../ui/spoken';
import { Correction } from './correction';
import { PracticeStore } from './practice-store';
import { WordPrompt } from './word-prompt';

/** A list that needs more keys than this, as in Chinese, offers only those of the pass. */
const MAX_KEYS = 60;

/** The prompt, the box and its keys. The box stays from word to word, and so does a phone's keyboard. */
@Component({
  selector: 'app-question',
  imports: [Correction, FormsModule, Spoken, Verbatim, WordPrompt],
  templateUrl: './question.html',
  styleUrl: './question.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Question {
  readonly word = input.required<Word>();
  readonly pass = input.required<Pass>();

  protected readonly store = inject(PracticeStore);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');
  private readonly prompt = viewChild(WordPrompt);

  protected readonly draft = linkedSignal({ source: this.word, computation: () => '' });
  /** The last answer, if it was another word that fits the prompt. That is no miss. */
  protected readonly otherWord = linkedSignal({
    source: this.word,
    computation: (): OtherWord | undefined => undefined,
  });
  protected readonly direction = computed(() => directionOf(this.word().word));
  protected readonly total = computed(() => wordsOfPass(this.pass()).length);
  protected readonly done = computed(() => this.total() - this.pass().queue.length);

  private readonly listKeys = computed(() => {
    const words = this.store.words().map(({ word }) => word);
    return specialLetters(words, this.store.language());
  });
  protected readonly keys = computed(() =>
    this.listKeys().length > MAX_KEYS
      ? specialLetters(wordsOfPass(this.pass()), this.store.language())
      : this.listKeys(),
  );

  constructor() {
    afterNextRender(() => focusUnlessTouch(this.box().nativeElement));
    // Safari's keyboard covers the page, and only the visual viewport tells of it.
    if (window.visualViewport) {
      fromEvent(window.visualViewport, 'resize')
        .pipe(takeUntilDestroyed())
        .subscribe(() => this.keepInView());
    }
  }

  protected submit(): void {
    if (this.store.checked()) {
      this.store.goOn();
      this.draft.set('');
    } else if (this.draft().trim()) this.check(this.draft());
    this.box().nativeElement.focus();
  }

  protected giveUp(): void {
    this.check('');
    focusUnlessTouch(this.box().nativeElement);
  }

  /** Enter that is held down would race past the correction. */
  protected ignoreRepeat(event: Event): void {
    // eslint-disable-next-line baseline-js/use-baseline -- Where the flag is missing, Enter counts.
    if (event instanceof KeyboardEvent && event.repeat) event.preventDefault();
  }

  protected insert(letter: string): void {
    const box = this.box().nativeElement;
    const { length } = box.value;
    box.setRangeText(letter, box.selectionStart ?? length, box.selectionEnd ?? length, 'end');
    this.draft.set(box.value);
    this.coverWord();
  }

  protected coverWord(): void {
    this.prompt()?.cover();
  }

  private check(typed: string): void {
    const [prompt, clue = null] = [this.prompt()?.prompt(), this.prompt()?.clue()];
    const [word, list, language] = [this.word(), this.store.words(), this.store.language()];
    this.otherWord.set(prompt && otherWordThatFits(typed, { word, prompt, clue, list, language }));
    if (this.otherWord()) this.box().nativeElement.select();
    else this.store.check(typed);
  }

  private keepInView(): void {
    const { height = Infinity, scale = 1 } = window.visualViewport ?? {};
    const isCovered = scale === 1 && this.host.getBoundingClientRect().bottom > height;
    if (isCovered && this.box().nativeElement.matches(':focus')) this.host.scrollIntoView();
  }
}
