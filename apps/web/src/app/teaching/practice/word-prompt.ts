import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { countLetters } from '@engine/teaching/practice/answer';
import { clueOf, promptFor } from '@engine/teaching/practice/prompt';
import { type Word, writtenOf } from '@engine/words/word';
import { Words } from '../../core/words/words';
import { PracticeStore } from './practice-store';
import { Speaker } from './speaker';
import { spelledOut } from './spelled-out';
import { Spoken } from '../../ui/spoken';
import { Announcer } from '../../ui/announcer';

export const LOOK_MS = 3000;
/** Each letter of a long phrase adds this to its look. */
const LETTER_MS = 200;

/** Asks for a word: by its definition, by voice, or with a short look at it. */
@Component({
  selector: 'app-word-prompt',
  imports: [Spoken],
  templateUrl: './word-prompt.html',
  styles: `
    :host {
      display: grid;
      gap: var(--space-2);
      align-content: center;
      justify-items: center;
      text-align: center;
    }

    .clue {
      font: var(--text-l) / 1.3 var(--serif);
      text-wrap: balance;
    }

    .word {
      color: var(--accent);
      font: 700 var(--text-xl) / 1.2 var(--serif);
    }

    .row {
      justify-content: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordPrompt {
  readonly word = input.required<Word>();

  protected readonly store = inject(PracticeStore);
  protected readonly speaker = inject(Speaker);
  private readonly words = inject(Words);

  protected readonly written = computed(() => writtenOf(this.word()));
  protected readonly letters = computed(() => countLetters(this.written()));
  private readonly definition = rxResource({
    params: () => ({ ...this.word(), list: this.store.list(), language: this.store.language() }),
    stream: ({ params }) => this.words.definitionOf(params),
  });
  readonly clue = computed(() => {
    const definition = this.definition.value() ?? null;
    return clueOf(this.word().word, definition, this.store.language(), this.store.words());
  });

  /** Undefined while a better prompt may be on its way, since a look can't be taken back. */
  readonly prompt = computed(() => {
    const chosen = this.store.prompt();
    if (chosen === 'look') return chosen;
    const voice = this.speaker.hasVoice() && !this.speaker.hasFailed();
    const prompt = promptFor(chosen, { definition: !!this.clue(), voice });
    const isSettled = !this.definition.isLoading() && !this.speaker.isAwaited();
    return prompt === chosen || isSettled ? prompt : undefined;
  });

  protected readonly isShown = linkedSignal({
    source: () => ({ word: this.written(), prompt: this.prompt() }),
    computation: ({ prompt }) => prompt === 'look',
  });

  /** For a screen reader. */
  private readonly spoken = computed(() => {
    switch (this.prompt()) {
      case 'definition':
        return [this.clue(), this.letters() > 1 ? $localize`${this.letters()}:count: letters` : ''];
      case 'voice':
        return this.definition.isLoading()
          ? []
          : [$localize`Listen, and type the word.`, this.clue()];
      case 'look':
        return [`${this.written()}: ${spelledOut(this.written())}`];
      default:
        return [];
    }
  });

  constructor() {
    effect(() => {
      const text = this.written();
      if (this.prompt() === 'voice') untracked(() => this.speaker.say(text, { isTapped: false }));
    });
    this.announce();
    effect((onCleanup) => {
      if (!this.isShown()) return;
      const look = setTimeout(
        () => this.cover(),
        Math.max(LOOK_MS, this.word().length * LETTER_MS),
      );
      onCleanup(() => clearTimeout(look));
    });
  }

  /** The word is written from memory, so typing ends the look. */
  cover(): void {
    this.isShown.set(false);
  }

  /** Once, and after the page's own voice, which a screen reader would cut off or talk over. */
  private announce(): void {
    const announcer = inject(Announcer);
    let lastSaid = '';
    const news = (): string => {
      const text = this.spoken().join('\n');
      return this.speaker.isBusy() || text === lastSaid ? '' : (lastSaid = text);
    };
    effect(() => this.spoken().length > 0 && !this.speaker.isBusy() && announcer.say(news));
  }
}
