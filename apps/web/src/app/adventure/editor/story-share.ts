import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  signal,
} from '@angular/core';
import type { SiteStory } from '@engine/adventure/story-file/own-stories';
import { toStoryCode } from '@engine/adventure/story-file/story-link';
import type { Story } from '@engine/adventure/world/story';
import { packedIdOf } from '@engine/export/site/hosted-site';
import { assembleSite, type BuiltSite, zipFiles } from '@engine/export/site/site-files';
import { finalize, map } from 'rxjs';
import { SiteDownload } from '../../export/site-download';
import { Links } from '../../core/links/links';
import { CopyBox } from '../../core/links/copy-box';
import { Choice } from '../../ui/choice';
import { download } from '../../ui/download';
import { Notices } from '../../ui/notices';

const STILL_PACKING = 'The site is still being packed. It will download when it is ready.';
const NOT_PACKED =
  'The site’s own files could not be fetched. Check your connection, reload and try again.';

@Component({
  selector: 'app-story-share',
  imports: [Choice, CopyBox],
  template: `
    @if (story() && caution(); as caution) {
      <p class="problem" role="alert">
        <strong>{{ caution }}</strong>
      </p>
    }
    @if (story()) {
      <app-choice
        label="Let players edit it"
        [checked]="isEditable()"
        (changed)="isEditable.set($event)"
      >
        The link and the site then show its text, answers and all. The story’s file always does.
      </app-choice>
    }
    @if (!story()) {
      <p>The story has faults, so it can only be downloaded.</p>
    } @else if (link(); as link) {
      <app-copy-box label="The link, which holds the whole story" [text]="link" />
    } @else {
      <p>This story is too long for a link. Send its file, or put its site on the web.</p>
    }
    <div class="row">
      <button type="button" (click)="downloadFile()">Download the story</button>
      @if (story()) {
        <button type="button" [attr.aria-busy]="site() === 'packing'" (click)="pack()">
          Download it as a site
        </button>
      }
    </div>
    <p aria-live="polite" aria-atomic="true" [class.problem]="site() === 'failed'">
      @switch (site()) {
        @case ('packing') {
          Packing the site…
        }
        @case ('failed') {
          {{ notPacked }}
        }
        @case ('packed') {
          Unzip it, and upload all that it holds to a web host.
        }
      }
    </p>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryShare {
  readonly yaml = input.required<string>();
  /** Missing while the text has faults. */
  readonly story = input.required<Story | undefined>();
  readonly caution = input.required<string | undefined>();

  private readonly notices = inject(Notices);
  private readonly destroyRef = inject(DestroyRef);
  private readonly links = inject(Links);
  private readonly host = inject(SiteDownload);
  private readonly name = computed(() => packedIdOf(this.story()?.title ?? 'story'));

  protected readonly isEditable = signal(false);
  protected readonly link = computed(() => {
    const code = toStoryCode({ yaml: this.yaml(), isPlayOnly: !this.isEditable() });
    return code.ok ? this.links.to('story', code.value) : undefined;
  });
  protected readonly site = signal<'packing' | 'packed' | 'failed' | undefined>(undefined);
  protected readonly notPacked = NOT_PACKED;

  constructor() {
    this.destroyRef.onDestroy(() => {
      if (this.site() === 'packing') this.notices.show(STILL_PACKING, undefined, 'en');
    });
  }

  protected downloadFile(): void {
    download(`${this.name()}.yaml`, this.yaml(), 'text/yaml');
  }

  /** It goes on after the dialog is closed, and then reports through the notices. */
  protected pack(): void {
    const [story, name] = [this.story(), this.name()];
    if (!story || this.site() === 'packing') return;
    const shared: SiteStory = this.isEditable() ? { ...story, yaml: this.yaml() } : story;
    this.site.set('packing');
    this.host
      .builtSite(() => undefined)
      .pipe(
        map((built) => this.downloadSite(built, shared, name)),
        finalize(() => this.notices.dismiss(STILL_PACKING)),
      )
      .subscribe({
        next: () => this.site.set('packed'),
        error: () => {
          this.site.set('failed');
          if (this.destroyRef.destroyed) this.notices.show(NOT_PACKED, undefined, 'en');
        },
      });
  }

  private downloadSite(built: BuiltSite, story: SiteStory, name: string): void {
    // Its id must not be that of a built-in story.
    const id = `${name}-story`;
    const files = assembleSite(
      built,
      { lists: [], stories: [{ ...story, id }] },
      { api: null, start: `adventure/${id}` },
    );
    download(`${name}-site.zip`, zipFiles(files, new Date()), 'application/zip');
  }
}
