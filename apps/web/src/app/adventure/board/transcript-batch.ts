import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { type Entry, lineOf } from '@engine/adventure/play/session';

@Component({
  selector: 'app-transcript-batch',
  template: `
    @for (entry of entries(); track entry.id) {
      <div class="entry-block">
        @let line = lineOf(entry);
        @if (line !== null) {
          <!-- Hidden from screen readers, whose users have just typed it. -->
          <p class="typed" aria-hidden="true">{{ line }}</p>
        }
        @for (paragraph of entry.paragraphs; track $index) {
          <p [class]="paragraph.kind" [textContent]="paragraph.text"></p>
        }
      </div>
    }
  `,
  styleUrl: './transcript-batch.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TranscriptBatch {
  readonly entries = input.required<readonly Entry[]>();

  protected readonly lineOf = lineOf;
}
