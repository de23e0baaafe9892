import { ChangeDetectionStrategy, Component, DestroyRef, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { keepStory } from '@engine/saves/stories';
import { OWN_PREFIX } from '@engine/site';
import { Library, NO_ROOM } from '../../core/saves/library';
import { messageOf, Problem } from '../../ui/problem';
import { StoryFiles } from '../stories/story-files';
import { DailyStore } from './daily-store';

/** Opens the day's story in the editor. A date has one copy, so a second press finds the edits. */
@Component({
  selector: 'app-edit-button',
  template: `
    <button type="button" [attr.aria-busy]="isBusy()" (click)="edit()">Open in the editor</button>
    @if (problem()) {
      <p class="problem" role="alert">{{ problem() }}</p>
    }
  `,
  styles: ':host { display: contents } p { width: 100% }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditButton {
  private readonly store = inject(DailyStore);
  private readonly files = inject(StoryFiles);
  private readonly library = inject(Library);
  private readonly router = inject(Router);
  private readonly lifetime = inject(DestroyRef);

  protected readonly isBusy = signal(false);
  protected readonly problem = signal('');

  protected async edit(): Promise<void> {
    const [game, story] = [this.store.game(), this.store.story()];
    if (this.isBusy() || !game || !story) return;
    this.isBusy.set(true);
    this.problem.set('');
    try {
      const yaml = await this.files.write(game.file);
      if (this.lifetime.destroyed) return;
      const id = `${OWN_PREFIX}daily-${game.date}`;
      const copy = { id, title: story.title, summary: story.summary, yaml };
      if (!this.library.change((device) => keepStory(device, copy)))
        throw new Problem(`No copy was made: ${NO_ROOM}.`);
      await this.router.navigate(['editor', id]);
    } catch (error) {
      this.problem.set(messageOf(error));
    } finally {
      this.isBusy.set(false);
    }
  }
}
