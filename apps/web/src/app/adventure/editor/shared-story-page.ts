import { ChangeDetectionStrategy, Component, inject, input, resource } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { parseStoryCode } from '@engine/adventure/story-file/story-link';
import { injectReceiveStory } from '../stories/receive-story';
import { StoryFiles } from '../stories/story-files';
import { NO_ROOM } from '../../core/saves/library';
import { Problem, problemOf } from '../../ui/problem';
import { TopBar } from '../../ui/top-bar';

/** Not `describeLinkFault`, since this page stays in English. */
const FAULTS = {
  broken: 'This link was cut short or altered. Ask for it to be sent again.',
  newer: 'This link was made by a newer Wordhoard.',
  'too-large': 'This link unpacks to more than a story may hold, so it was not opened.',
};

/** Adds a story that came by link to the player's own, once, and starts it. */
@Component({
  selector: 'app-shared-story-page',
  imports: [RouterLink, TopBar],
  template: `
    <app-top-bar game="adventure" heading="A story for you" />
    <main class="stack" tabindex="-1">
      @if (problem(); as problem) {
        <p class="problem" role="alert">{{ problem }}</p>
        <a class="button" routerLink="/adventure">Play another story</a>
      } @else {
        <p>Opening the story…</p>
      }
    </main>
  `,
  host: { class: 'page narrow', 'data-game': 'adventure', lang: 'en' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SharedStoryPage {
  readonly code = input.required<string>();

  private readonly files = inject(StoryFiles);
  private readonly receive = injectReceiveStory();
  private readonly router = inject(Router);

  private readonly opening = resource({
    params: this.code,
    loader: async ({ params, abortSignal }) => {
      const id = await this.keep(params);
      return !abortSignal.aborted && this.router.navigate(['adventure', id], { replaceUrl: true });
    },
  });
  protected readonly problem = problemOf(this.opening);

  private async keep(code: string): Promise<string> {
    const shared = parseStoryCode(code);
    if (!shared.ok) throw new Problem(FAULTS[shared.error]);
    const { title, summary } = await this.files.compile({ id: 'shared', yaml: shared.value.yaml });
    const id = this.receive({ ...shared.value, title, summary, receivedAt: Date.now() });
    if (id) return id;
    throw new Problem(`“${title}” was not opened: ${NO_ROOM}. Make room under Backup.`);
  }
}
