import { computed, DestroyRef, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { saveDraft } from '@engine/saves/stories';
import { OWN_PREFIX } from '@engine/site';
import { debounceTime, fromEvent, merge, Subject } from 'rxjs';
import { Stories } from '../stories/stories';
import { Library } from '../../core/saves/library';
import { newId } from '../../core/saves/new-id';

const SAVE_AFTER_MS = 400;

/** The text in the editor. It is kept as one of the player's own stories, faults and all. */
@Injectable()
export class Draft {
  private readonly library = inject(Library);
  readonly all = inject(Stories).editable;

  readonly id = signal('');
  readonly text = signal('');
  /** The text as this tab last read or stored it. Null for a starter that is not stored yet. */
  private readonly stored = signal<string | null>(null);
  private readonly isTouched = signal(false);
  private readonly isRefused = signal(false);
  readonly isListed = computed(() => this.all().some(({ id }) => id === this.id()));
  readonly status = computed(() => {
    if (this.text() === this.stored()) return this.isListed() ? 'saved' : 'removed';
    if (!this.isTouched()) return 'new';
    return this.isRefused() ? 'refused' : 'saving';
  });

  private readonly edits = new Subject<void>();

  constructor() {
    merge(this.edits.pipe(debounceTime(SAVE_AFTER_MS)), fromEvent(window, 'pagehide'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.save());
    inject(DestroyRef).onDestroy(() => this.save());
    // Another tab's edit is taken over, unless there is one here too.
    effect(() => {
      const theirs = this.all().find(({ id }) => id === this.id());
      if (theirs && untracked(this.status) === 'saved') this.show(theirs);
    });
  }

  /** Tells whether there is such a story. */
  open(id: string | undefined): boolean {
    const story = this.all().find((one) => one.id === id);
    if (story) this.show(story);
    return !!story;
  }

  start(yaml: string): void {
    this.show({ id: OWN_PREFIX + newId(), yaml });
    this.stored.set(null);
  }

  edit(text: string): void {
    this.text.set(text);
    this.isTouched.set(true);
    this.edits.next();
  }

  /** Stores the text even if it was never edited, since its author will want what they have shared. */
  keep(): void {
    if (!this.isListed()) {
      const twin = this.all().find(({ yaml }) => yaml === this.text());
      if (twin) return this.show(twin);
      this.stored.set(null);
      this.isTouched.set(true);
    }
    this.save();
  }

  /** Tells whether no edit would be lost by leaving. */
  save(): boolean {
    if (['saved', 'new', 'removed'].includes(this.status())) return true;
    const [yaml, stored] = [this.text(), this.stored()];
    let id = this.id();
    const isSaved = this.library.change((device) => {
      const saved = saveDraft(device, { id, yaml }, stored);
      id = saved.id;
      return saved.changes;
    });
    this.isRefused.set(!isSaved);
    if (isSaved) this.show({ id, yaml });
    return isSaved;
  }

  private show({ id, yaml }: { id: string; yaml: string }): void {
    this.id.set(id);
    this.text.set(yaml);
    this.stored.set(yaml);
    this.isTouched.set(false);
    this.isRefused.set(false);
  }
}
