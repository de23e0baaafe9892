import { effect, inject, Injectable, Injector, linkedSignal, untracked } from '@angular/core';
import { needsLockWords } from '@engine/adventure/world/locks';
import { type Session, withNote } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { awaitCode } from '../../ui/awaited-code';
import { messageOf } from '../../ui/problem';
import { StoryStore } from './story-store';
import type { Change } from './saved-session';
import { StoryGuide } from './story-guide';

const MAX_DRAWS = 20;
/** Lets a turn's reply be painted before the search for a dead end starts. */
const WATCH_AFTER_MS = 150;

/** What the game adds to a session by itself, and not at once: hints, dead ends and lock words. */
@Injectable()
export class StoryAssistant {
  private readonly store = inject(StoryStore);
  private readonly guide = inject(StoryGuide);
  private readonly injector = inject(Injector);
  private isDrawing = false;

  /** A hint has been asked for on this turn, and has not come yet. */
  readonly isThinking = linkedSignal({ source: this.store.state, computation: () => false });
  /** The states tried for that hint, once its search has proved a long one. */
  readonly progress = linkedSignal({ source: this.isThinking, computation: () => 0 });
  /** Set while the game can't be won, but an earlier turn can. */
  readonly goBack = linkedSignal({
    source: this.store.state,
    computation: (): Change | undefined => undefined,
  });

  constructor() {
    effect(() => {
      const [story, state] = [this.store.story(), this.store.state()];
      // If they can't be loaded now, the next turn tries again.
      if (story && state && needsLockWords(story, state)) {
        this.drawLockWords(story).catch(() => undefined);
      }
    });
    // One search at a time, which ends with its turn, its story or the page.
    effect((onCleanup) => {
      const [story, state] = [this.store.story(), this.store.state()];
      const session = untracked(this.store.session);
      if (!story || !state || !session) return;
      const search = new AbortController();
      onCleanup(() => search.abort());
      if (this.isThinking()) void this.findHint(story, session, search.signal);
      else if (state.turns > 0 && state.ending === null) {
        const watch = (): void =>
          void this.watch(story, session, search.signal).catch(() => undefined);
        const pause = setTimeout(watch, WATCH_AFTER_MS);
        onCleanup(() => clearTimeout(pause));
      }
    });
  }

  /** Asking again before the hint has come changes nothing. */
  hint(): void {
    this.isThinking.set(true);
  }

  private async findHint(story: Story, session: Session, signal: AbortSignal): Promise<void> {
    const hint = await this.guide
      .hint(story, session, signal, (states) => this.progress.set(states))
      .catch(
        (error: unknown): Change =>
          (now) =>
            withNote(now, messageOf(error)),
      );
    if (signal.aborted) return;
    this.unlessMoved(session, hint);
    this.isThinking.set(false);
  }

  private async watch(story: Story, session: Session, signal: AbortSignal): Promise<void> {
    const deadEnd = await this.guide.deadEnd(story, session, signal);
    if (!deadEnd || signal.aborted) return;
    this.unlessMoved(session, deadEnd.announce);
    if (this.store.state() === session.state) this.goBack.set(deadEnd.goBack);
  }

  private async drawLockWords(story: Story): Promise<void> {
    if (this.isDrawing) return;
    this.isDrawing = true;
    try {
      const { LockWords } = await awaitCode(import('./lock-words'));
      for (let draws = 0; draws < MAX_DRAWS; draws++) {
        const state = this.store.state();
        if (!state || !needsLockWords(story, state)) return;
        this.store.change(await this.injector.get(LockWords).draw(story));
      }
    } finally {
      this.isDrawing = false;
    }
  }

  /** Another tab may have moved, and what was worked out for one state may be wrong for another. */
  private unlessMoved({ state }: Session, change: Change): void {
    this.store.change((now) =>
      JSON.stringify(now.state) === JSON.stringify(state) ? change(now) : now,
    );
  }
}
