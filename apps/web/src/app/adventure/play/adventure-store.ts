import { computed, effect, inject, Injectable } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { BOOKMARK_SAVE } from '@engine/adventure/story-file/own-stories';
import { ADVENTURE_SAVE } from '@engine/adventure/play/session-save';
import { submit } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { FIRST_STORY, TURNS_WORTH_KEEPING } from '@engine/site';
import { map } from 'rxjs';
import { Playable } from '../../core/routing/playable';
import { problemOf } from '../../ui/problem';
import { Persistence } from '../../core/saves/persistence';
import { Saves } from '../../core/saves/saves';
import { Notices } from '../../ui/notices';
import { type Change, SavedSession } from './saved-session';
import { StoryStore } from './story-store';
import { Stories } from '../stories/stories';

/** The story in play: the one in the address, or else the one that was played last. */
@Injectable()
export class AdventureStore extends StoryStore {
  private readonly stories = inject(Stories);
  private readonly saves = inject(Saves);
  private readonly notices = inject(Notices);
  private readonly persistence = inject(Persistence);
  private readonly playable = inject(Playable);
  private readonly bookmark = this.saves.open('adventure.bookmark', BOOKMARK_SAVE);

  readonly id =
    inject(ActivatedRoute).snapshot.paramMap.get('story') ??
    this.stories.find(this.bookmark.value() ?? '')?.id ??
    FIRST_STORY;
  /** An own story is opened again when its text changes, here or in another tab. */
  private readonly text = computed(
    () => this.stories.own().find(({ id }) => id === this.id)?.yaml ?? '',
  );
  private readonly opened = rxResource({
    params: this.text,
    stream: () => this.stories.story(this.id).pipe(map((story) => this.begin(story))),
  });
  private readonly saved = computed(() =>
    this.opened.hasValue() ? this.opened.value() : undefined,
  );

  readonly isEditable = computed(() => this.stories.editable().some(({ id }) => id === this.id));
  readonly problem = problemOf(this.opened);
  readonly story = computed(() => this.saved()?.story);
  readonly session = computed(() => this.saved()?.session());

  constructor() {
    super();
    effect(() => this.saved()?.isCleared() && this.reopen());
    // Asking reads every save, so it is done only when there is more to lose.
    const stage = computed(() => Math.floor((this.state()?.turns ?? 0) / TURNS_WORTH_KEEPING));
    effect(() => stage() > 0 && void this.persistence.request());
  }

  reopen(): void {
    this.opened.reload();
  }

  change(change: Change): void {
    this.saved()?.change(change);
  }

  protected play(typed: string): boolean {
    const saved = this.saved();
    return !!saved?.change((session) => submit(saved.story, session, typed));
  }

  private begin(story: Story): SavedSession {
    const saved = new SavedSession(
      story,
      this.saves.open(`adventure.story.${story.id}`, ADVENTURE_SAVE),
    );
    const trouble = saved.open();
    if (trouble)
      this.notices.show(
        `${trouble} The save was set aside, and the story starts again.`,
        undefined,
        'en',
      );
    this.bookmark.update(() => story.id);
    this.playable.reach();
    return saved;
  }
}
