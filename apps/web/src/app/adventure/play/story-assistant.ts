import { effect, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { withLockWords } from '@engine/adventure/play/lock-words';
import { needsLockWords } from '@engine/adventure/world/locks';
import { type Session, withNote } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { firstValueFrom } from 'rxjs';
import { messageOf } from '../../ui/problem';
import { Words } from '../../words/words';
import { AdventureStore } from './adventure-store';
import type { Change } from './saved-session';
import { StoryGuide } from './story-guide';

const LOCK_WORDS = { difficulty: 'easy' } as const;
/** Some will mean something to the parser, and be passed over. */
const CANDIDATES = 20;
const MAX_DRAWS = 20;
/** Lets a turn's reply be painted before the search for a dead end starts. */
const WATCH_AFTER_MS = 150;

/** What the game adds to a session by itself, and not at once: hints, dead ends and lock words. */
@Injectable()
export class StoryAssistant {
  private readonly store = inject(AdventureStore);
  private readonly guide = inject(StoryGuide);
  private readonly words = inject(Words);
  private isDrawing = false;

  readonly isThinking = signal(false);
  /** Set while the game can't be won, but an earlier turn can. */
  readonly goBack = linkedSignal({
    source: this.store.state,
    computation: (): Change | undefined => undefined,
  });

  constructor() {
    effect((onCleanup) => {
      const [story, state] = [this.store.story(), this.store.state()];
      if (!story || !state) return;
      // If either can't be loaded now, the next turn tries again.
      if (needsLockWords(story, state)) this.drawLockWords(story).catch(() => undefined);
      else if (state.turns > 0 && state.ending === null) {
        const pause = setTimeout(() => void this.watch().catch(() => undefined), WATCH_AFTER_MS);
        onCleanup(() => clearTimeout(pause));
      }
    });
  }

  async hint(): Promise<void> {
    const [story, session] = [this.store.story(), this.store.session()];
    if (!story || !session) return;
    this.isThinking.set(true);
    try {
      this.unlessMoved(session, await this.guide.hint(story, session));
    } catch (error) {
      this.store.change((now) => withNote(now, messageOf(error)));
    } finally {
      this.isThinking.set(false);
    }
  }

  private async watch(): Promise<void> {
    const [story, session] = [this.store.story(), this.store.session()];
    if (!story || !session) return;
    const deadEnd = await this.guide.deadEnd(story, session);
    if (!deadEnd || this.store.state() !== session.state) return;
    this.unlessMoved(session, deadEnd.announce);
    this.goBack.set(deadEnd.goBack);
  }

  private async drawLockWords(story: Story): Promise<void> {
    if (this.isDrawing) return;
    this.isDrawing = true;
    try {
      for (let draws = 0; draws < MAX_DRAWS; draws++) {
        const state = this.store.state();
        if (!state || !needsLockWords(story, state)) return;
        const words = await firstValueFrom(this.words.definedWords(LOCK_WORDS, CANDIDATES));
        this.store.change((session) => withLockWords(story, session, words));
      }
    } finally {
      this.isDrawing = false;
    }
  }

  /** What was worked out for one turn may be wrong for the next. */
  private unlessMoved({ state }: Session, change: Change): void {
    this.store.change((now) =>
      now.state.turns === state.turns && now.state.room === state.room ? change(now) : now,
    );
  }
}
