import { computed, type Signal } from '@angular/core';
import { type Session, withNote } from '@engine/adventure/play/session';
import { viewOf } from '@engine/adventure/play/view';
import { byId, type Story } from '@engine/adventure/world/story';
import type { Change } from './saved-session';

const ALWAYS_SAVED = 'This game is saved after every move, and “undo” takes you back.';
const NOT_SAVED = 'This game can’t be saved: the browser’s storage is blocked or full.';

/** The game on the board. Each page provides one, which knows where it comes from and is saved. */
export abstract class StoryStore {
  abstract readonly id: string;
  abstract readonly problem: Signal<string | null>;
  abstract readonly story: Signal<Story | undefined>;
  abstract readonly session: Signal<Session | undefined>;

  readonly state = computed(() => this.session()?.state);
  /** The names of the things that the game has just asked the player to choose between. */
  readonly choices = computed(() => {
    const [story, ids = []] = [this.story(), this.session()?.memory.question?.choices];
    return story ? ids.map((id) => byId(story.things, id).name) : [];
  });
  readonly view = computed(() => {
    const [story, state] = [this.story(), this.state()];
    return story && state && viewOf(story, state);
  });

  submit(typed: string): void {
    const isStored = this.play(typed);
    const request = this.session()?.request;
    if (request === 'save' || request === 'restore')
      this.change((session) => withNote(session, isStored ? ALWAYS_SAVED : NOT_SAVED));
  }

  abstract reopen(): void;

  abstract change(change: Change): void;

  /** Tells whether the line's outcome was stored. */
  protected abstract play(typed: string): boolean;
}
