import { ChangeDetectionStrategy, Component, inject, output, signal } from '@angular/core';
import type { OwnStory } from '@engine/adventure/saves/stories';
import type { Report } from '@engine/adventure/proof/check';
import { counted } from '@engine/phrases';
import { messageOf } from '../../ui/problem';
import { FileButton } from '../../ui/file-button';
import { StoryFiles } from '../stories/story-files';
import { Stories } from '../stories/stories';

const VERDICTS: Record<Report['verdict'], string> = {
  fair: 'It is fair: it can be won from every state.',
  unfair: 'It is not fair.',
  'not proven': 'It is too big to be proved fair.',
};

/** Opens an author's file, keeps it, and shows the result of its check. */
@Component({
  selector: 'app-story-opener',
  imports: [FileButton],
  template: `
    <app-file-button accept=".yaml,.yml,.txt" (picked)="open($event)"
      >Open your own story</app-file-button
    >
    <div class="stack" aria-live="polite">
      @for (line of lines(); track $index) {
        <p [class.problem]="!opened()">{{ line }}</p>
      }
    </div>
    @if (opened(); as story) {
      <button type="button" class="primary" (click)="chosen.emit(story.id)">
        Play {{ story.title }}
      </button>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryOpener {
  readonly chosen = output<string>();

  protected readonly opened = signal<OwnStory | undefined>(undefined);
  protected readonly lines = signal<readonly string[]>([]);
  private readonly files = inject(StoryFiles);
  private readonly stories = inject(Stories);

  protected async open(file: File): Promise<void> {
    this.opened.set(undefined);
    this.lines.set([]);
    try {
      const story = await this.files.read(file);
      this.stories.add(story);
      this.opened.set(story);
      this.lines.set(['Checking it…']);
      const report = await this.files.check(story);
      if (this.opened() === story) this.lines.set(describeReport(report));
    } catch (error) {
      this.lines.set([`${file.name} can’t be played.`, ...messageOf(error).split('\n')]);
    }
  }
}

function describeReport({ verdict, rooms, things, solution, findings }: Report): string[] {
  const size = `It has ${counted(rooms, 'room')} and ${counted(things, 'thing')}.`;
  const win =
    solution.length > 0 ? `The shortest win takes ${counted(solution.length, 'move')}.` : '';
  return [`${size} ${win} ${VERDICTS[verdict]}`, ...findings];
}
