import { computed } from '@angular/core';
import { storyOf, withPlay } from '@engine/adventure/daily/game';
import type { DailySave } from '@engine/adventure/daily/save';
import type { Counted } from '@engine/adventure/daily/tally';
import { type AdventureSave, restoreSession } from '@engine/adventure/play/session-save';
import type { Session } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import type { StoredValue } from '../../core/saves/stored-value';

export type Move = (story: Story, before: Counted) => Counted;

/** One date's game. Nothing is stored before its first line, so a look into the archive takes no room. */
export class SavedGame {
  /** A session remembers more than its save does, such as what "it" means. */
  private readonly sessions = new WeakMap<AdventureSave, Session>();
  private latest: { readonly text: string; readonly story: Story | undefined } | undefined;

  readonly game = computed(() => this.stored.value() ?? this.fresh);
  /** Undefined where the save can't be played. */
  readonly opened = computed(() => this.open(this.game()));

  constructor(
    private readonly stored: StoredValue<DailySave>,
    private readonly fresh: DailySave,
  ) {}

  /** Plays on from what is stored now, and tells whether the outcome is. */
  play(move: Move, today: string): boolean {
    return this.stored.update((stored) => {
      const game = stored ?? this.fresh;
      const opened = this.open(game);
      if (!opened) return stored;
      const after = move(opened.story, { session: opened.session, tally: game.tally });
      const played = withPlay(opened.story, game, after, { today, now: Date.now() });
      this.sessions.set(played.session, after.session);
      return played;
    });
  }

  keepPar(par: number): void {
    this.stored.update((game) => (game && game.par === undefined ? { ...game, par } : game));
  }

  private open(game: DailySave): { story: Story; session: Session } | undefined {
    // Another tab's move brings a new copy of what is nearly always the same story.
    const text = JSON.stringify(game.file);
    if (this.latest?.text !== text) this.latest = { text, story: storyOf(game) };
    const { story } = this.latest;
    if (!story) return undefined;
    if (!this.sessions.has(game.session)) {
      const restored = restoreSession(story, game.session);
      if (restored.ok) this.sessions.set(game.session, restored.value);
    }
    const session = this.sessions.get(game.session);
    return session && { story, session };
  }
}
