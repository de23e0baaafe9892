import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { rxResource, takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { fitsDictionary } from '@engine/teaching/practice/prompt';
import { voicesFor } from '@engine/teaching/practice/voice';
import { DEFAULT_BANK } from '@engine/words/bank';
import { fromEvent, map, timer } from 'rxjs';
import { BankFiles } from '../../core/words/bank-files';
import { PracticeStore } from './practice-store';

/** How long the first word waits for the device's voices. One that comes later is still used. */
export const VOICES_PATIENCE_MS = 1000;
/** A voice that has made no sound this long after a tap has failed. */
export const SPEECH_PATIENCE_MS = 4000;
/** These say nothing of the voice: it was cut off, or the browser wants a tap first. */
const HARMLESS_ERRORS = ['canceled', 'interrupted', 'not-allowed'];

/** Says the list's words, if the device has a voice in their language. */
@Injectable()
export class Speaker {
  private readonly store = inject(PracticeStore);
  private readonly banks = inject(BankFiles);
  private readonly synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  private readonly voices = signal(this.synthesis?.getVoices() ?? []);
  private readonly hasWaited = toSignal(timer(VOICES_PATIENCE_MS).pipe(map(() => true)));
  private utterance: SpeechSynthesisUtterance | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;

  /** A list that names no language is spoken only if its words are plainly English. */
  private readonly isEnglish = rxResource({
    params: () => {
      const mayBe = !this.store.language() && this.voicesIn(DEFAULT_BANK.language).length > 0;
      return mayBe ? this.store.words().map(({ word }) => word) : undefined;
    },
    stream: ({ params }) =>
      this.banks.dictionary(DEFAULT_BANK).pipe(map((known) => fitsDictionary(params, known))),
  });
  private readonly suited = computed(() => {
    const isEnglish = this.isEnglish.hasValue() && this.isEnglish.value();
    const language = isEnglish ? DEFAULT_BANK.language : this.store.language();
    return language ? this.voicesIn(language) : [];
  });
  private readonly voice = computed(() => this.suited()[0]);
  private readonly failed = signal<string | undefined>(undefined);

  readonly hasVoice = computed(() => !!this.voice());
  readonly hasFailed = computed(() => this.hasVoice() && this.failed() === this.voice()?.lang);
  readonly isAwaited = computed(
    () =>
      !!this.synthesis &&
      !this.hasWaited() &&
      (this.voices().length === 0 || this.isEnglish.isLoading()),
  );

  constructor() {
    const { synthesis } = this;
    if (!synthesis) return;
    fromEvent(synthesis, 'voiceschanged')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.voices.set(synthesis.getVoices()));
    inject(DestroyRef).onDestroy(() => this.hush());
  }

  /** iOS stays silent without a tap, so silence is a failure only after one. */
  say(text: string, { isTapped }: { isTapped: boolean }): void {
    this.tryVoices(this.suited(), text, isTapped);
  }

  private tryVoices(
    voices: readonly SpeechSynthesisVoice[],
    text: string,
    isTapped: boolean,
  ): void {
    const [voice, ...others] = voices;
    if (!voice) return;
    const settle = (hasFailed: boolean): void => {
      clearTimeout(this.silence);
      if (hasFailed && others.length > 0) this.tryVoices(others, text, isTapped);
      else this.failed.set(hasFailed ? this.voice()?.lang : undefined);
    };
    try {
      this.hush();
      const utterance = (this.utterance = new SpeechSynthesisUtterance(text));
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.rate = 0.85;
      utterance.onstart = utterance.onend = () => settle(false);
      utterance.onerror = ({ error }) => HARMLESS_ERRORS.includes(error) || settle(true);
      if (isTapped) this.silence = setTimeout(() => settle(true), SPEECH_PATIENCE_MS);
      this.synthesis?.speak(utterance);
    } catch {
      settle(true);
    }
  }

  private voicesIn(language: string): SpeechSynthesisVoice[] {
    return voicesFor(this.voices(), language, navigator.languages);
  }

  private hush(): void {
    clearTimeout(this.silence);
    // The end of one that is cut off must not pass for the next one's success.
    if (this.utterance) this.utterance.onend = this.utterance.onerror = null;
    this.synthesis?.cancel();
  }
}
