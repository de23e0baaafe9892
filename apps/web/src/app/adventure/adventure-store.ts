import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BOOKMARK_SAVE } from '@engine/adventure/saves/stories';
import { ADVENTURE_SAVE, toSave } from '@engine/adventure/saves/session';
import { submit } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { viewOf } from '@engine/adventure/play/view';
import { FIRST_STORY } from '@engine/site';
import { Address } from '../site/address';
import { Playable } from '../site/playable';
import { messageOf } from '../site/problem';
import { Saves } from '../storage/saves';
import { Notices } from '../ui/notices';
import { type Change, SavedSession } from './saved-session';
import { StorySource } from './story-source';

/** The story in play: the one in the address, or else the one that was played last. */
@Injectable()
export class AdventureStore {
  private readonly stories = inject(StorySource);
  private readonly saves = inject(Saves);
  private readonly notices = inject(Notices);
  private readonly playable = inject(Playable);
  private readonly destroyRef = inject(DestroyRef);
  private readonly bookmark = this.saves.slot('adventure.bookmark', BOOKMARK_SAVE);
  private readonly saved = signal<SavedSession | undefined>(undefined);

  readonly id = inject(Address).segments()[1] ?? this.bookmark.value() ?? FIRST_STORY;
  readonly problem = signal<string | null>(null);
  readonly story = computed(() => this.saved()?.story);
  readonly session = computed(() => this.saved()?.session());
  readonly state = computed(() => this.session()?.state);
  readonly view = computed(() => {
    const [story, state] = [this.story(), this.state()];
    return story && state && viewOf(story, state);
  });

  constructor() {
    this.open();
    this.playable.reached$.pipe(takeUntilDestroyed()).subscribe(() => this.rehearse());
  }

  open(): void {
    this.problem.set(null);
    this.stories
      .story(this.id)
      .pipe(takeUntilDestroyed(this.destroyRef))
      .subscribe({
        next: (story) => this.begin(story),
        error: (error: unknown) => this.problem.set(messageOf(error)),
      });
  }

  submit(typed: string): void {
    const story = this.story();
    if (story) this.change((session) => submit(story, session, typed));
  }

  change(change: Change): void {
    this.saved()?.change(change);
  }

  /** A turn that is thrown away. It builds the parser's tables while the player is still reading. */
  private rehearse(): void {
    const [story, session] = [this.story(), this.session()];
    if (story && session) toSave(submit(story, session, 'go north'));
  }

  private begin(story: Story): void {
    const saved = new SavedSession(
      story,
      this.saves.slot(`adventure.story.${story.id}`, ADVENTURE_SAVE),
    );
    const trouble = saved.open();
    if (trouble)
      this.notices.show(`${trouble} The save was set aside, and the story starts again.`);
    this.saved.set(saved);
    this.bookmark.update(() => story.id);
    this.playable.reach();
  }
}
