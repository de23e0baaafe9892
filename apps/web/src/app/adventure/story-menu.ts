import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { transcriptText } from '@engine/adventure/transcript-text';
import { DialogButton } from '../ui/dialog-button';
import { download } from '../ui/download';
import { AdventureStore } from './adventure-store';
import { StorySource } from './story-source';

@Component({
  selector: 'app-story-menu',
  template: `
    <ul class="plain-list stack">
      @for (story of stories.all(); track story.id) {
        @let isOpen = story.id === store.id;
        <li class="card" [attr.aria-current]="isOpen || null">
          <h3>
            <a [href]="stories.linkTo(story.id)" (click)="dialog.close()">{{ story.title }}</a>
          </h3>
          <p class="aside">{{ story.summary }}</p>
          @if (isOpen && store.session()) {
            <div class="row">
              <button type="button" (click)="downloadTranscript()">Download the transcript</button>
              <button type="button" (click)="restart()">Restart</button>
            </div>
          }
        </li>
      }
    </ul>
    <p class="aside">Each story keeps its own save.</p>
  `,
  styles: `
    li {
      display: grid;
      gap: var(--space-2);
    }

    [aria-current] {
      border: 2px solid var(--accent);
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryMenu {
  protected readonly store = inject(AdventureStore);
  protected readonly stories = inject(StorySource);
  protected readonly dialog = inject(DialogButton);

  protected downloadTranscript(): void {
    const text = transcriptText(
      this.store.story()?.title ?? '',
      this.store.session()?.transcript ?? [],
    );
    download(`${this.store.id}-transcript.txt`, text, 'text/plain');
  }

  protected restart(): void {
    this.store.submit('restart');
    this.dialog.close();
  }
}
