import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ADVENTURE_SAVE, type AdventureSave, restoreSession, toSave } from '@engine/adventure/save';
import { type Session, startSession, submit } from '@engine/adventure/session';
import type { Story } from '@engine/adventure/story';
import { viewOf } from '@engine/adventure/view';
import { FIRST_STORY } from '@engine/site';
import { messageOf } from '../site/problem';
import { Playable } from '../site/playable';
import { newId } from '../storage/new-id';
import { Saves } from '../storage/saves';
import type { Slot } from '../storage/slot';
import { Notices } from '../ui/notices';
import { StorySource } from './story-source';

interface Opened {
  readonly story: Story;
  readonly slot: Slot<AdventureSave>;
}

/** The story in play, and its session, which is saved after every command. */
@Injectable()
export class AdventureStore {
  private readonly stories = inject(StorySource);
  private readonly saves = inject(Saves);
  private readonly notices = inject(Notices);
  private readonly playable = inject(Playable);
  private readonly destroyRef = inject(DestroyRef);
  private readonly opened = signal<Opened | undefined>(undefined);
  /** Spares restoring the saves that this tab wrote itself. */
  private readonly sessions = new WeakMap<AdventureSave, Session>();

  readonly problem = signal<string | null>(null);
  readonly story = computed(() => this.opened()?.story);
  readonly session = computed(() => {
    const opened = this.opened();
    const save = opened?.slot.value();
    return opened && save && this.sessionOf(opened.story, save);
  });
  readonly view = computed(() => {
    const [story, session] = [this.story(), this.session()];
    return story && session && viewOf(story, session.state);
  });

  constructor() {
    this.open();
  }

  open(): void {
    this.problem.set(null);
    this.stories
      .story(FIRST_STORY)
      .pipe(takeUntilDestroyed(this.destroyRef))
      .subscribe({
        next: (story) => this.begin(story),
        error: (error: unknown) => this.problem.set(messageOf(error)),
      });
  }

  submit(typed: string): void {
    const opened = this.opened();
    opened?.slot.update((save) => {
      const session = save && this.sessionOf(opened.story, save);
      return session && this.saveOf(submit(opened.story, session, typed));
    });
  }

  private begin(story: Story): void {
    const slot = this.saves.slot(`adventure.story.${story.id}`, ADVENTURE_SAVE);
    const save = slot.refresh();
    const restored = save && restoreSession(story, save);
    if (restored?.ok === false) {
      slot.setAside();
      this.notices.show(`${restored.error} The save was set aside, and the story starts again.`);
    }
    if (!restored?.ok) slot.update(() => this.saveOf(startSession(story, newId())));
    this.opened.set({ story, slot });
    this.playable.reach();
  }

  private saveOf(session: Session): AdventureSave {
    const save = toSave(session);
    this.sessions.set(save, session);
    return save;
  }

  private sessionOf(story: Story, save: AdventureSave): Session | undefined {
    const known = this.sessions.get(save);
    if (known) return known;
    const restored = restoreSession(story, save);
    return restored.ok ? restored.value : undefined;
  }
}
