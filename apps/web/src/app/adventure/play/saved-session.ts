import { computed } from '@angular/core';
import { type AdventureSave, restoreSession, toSave } from '@engine/adventure/play/session-save';
import { type Session, startSession } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { newId } from '../../core/saves/new-id';
import type { StoredValue } from '../../core/saves/stored-value';

export type Change = (session: Session) => Session;

/** One story's session, which is saved after every change. */
export class SavedSession {
  /** Spares restoring a save twice, or one that this tab wrote itself. */
  private readonly sessions = new WeakMap<AdventureSave, Session>();

  readonly session = computed(() => this.sessionOf(this.stored.value()));
  readonly isCleared = computed(() => this.stored.value() === undefined);

  constructor(
    readonly story: Story,
    private readonly stored: StoredValue<AdventureSave>,
  ) {}

  /** Resumes or starts the story. Gives the reason if a save had to be set aside. */
  open(): string | undefined {
    const save = this.stored.refresh();
    const restored = save && restoreSession(this.story, save);
    if (restored?.ok) return undefined;
    if (restored) this.stored.setAside();
    this.stored.update(() => this.saveOf(startSession(this.story, newId())));
    return restored?.error;
  }

  /** Tells whether the change was stored. */
  change(change: Change): boolean {
    return this.stored.update((save) => {
      const session = this.sessionOf(save);
      return session && this.saveOf(change(session));
    });
  }

  private saveOf(session: Session): AdventureSave {
    const save = toSave(session);
    this.sessions.set(save, session);
    return save;
  }

  private sessionOf(save: AdventureSave | undefined): Session | undefined {
    if (!save) return undefined;
    if (!this.sessions.has(save)) {
      const restored = restoreSession(this.story, save);
      if (restored.ok) this.sessions.set(save, restored.value);
    }
    return this.sessions.get(save);
  }
}
