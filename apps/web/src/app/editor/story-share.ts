import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { toStoryCode } from '@engine/adventure/saves/story-link';
import type { Story } from '@engine/adventure/world/story';
import { packedIdOf } from '@engine/packing/hosted-site';
import { assembleSite, type BuiltSite, zipFiles } from '@engine/packing/site-files';
import { tap } from 'rxjs';
import { SiteDownload } from '../package/site-download';
import { Links } from '../routing/links';
import { CopyBox } from '../ui/copy-box';
import { download } from '../ui/download';

@Component({
  selector: 'app-story-share',
  imports: [CopyBox],
  template: `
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
        <button type="button" [attr.aria-busy]="site.isLoading()" (click)="pack()">
          Download it as a site
        </button>
      }
    </div>
    <p aria-live="polite" [class.problem]="site.error()">
      @if (site.isLoading()) {
        Packing the site…
      } @else if (site.error()) {
        The site’s own files could not be fetched. Check your connection, reload and try again.
      } @else if (site.hasValue()) {
        Unzip it, and upload all that it holds to a web host.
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

  private readonly links = inject(Links);
  private readonly host = inject(SiteDownload);
  private readonly name = computed(() => packedIdOf(this.story()?.title ?? 'story'));
  private readonly toPack = signal<{ story: Story } | undefined>(undefined);

  protected readonly link = computed(() => {
    const code = toStoryCode(this.yaml());
    return code.ok ? this.links.to('story', code.value) : undefined;
  });
  protected readonly site = rxResource({
    params: this.toPack,
    stream: ({ params }) =>
      this.host
        .builtSite(() => undefined)
        .pipe(tap((built) => this.downloadSite(built, params.story))),
  });

  protected downloadFile(): void {
    download(`${this.name()}.yaml`, this.yaml(), 'text/yaml');
  }

  protected pack(): void {
    const story = this.story();
    if (story && !this.site.isLoading()) this.toPack.set({ story });
  }

  private downloadSite(built: BuiltSite, story: Story): void {
    // Its id must not be that of a built-in story.
    const id = `${this.name()}-story`;
    const files = assembleSite(
      built,
      { lists: [], stories: [{ ...story, id }] },
      { api: null, start: `adventure/${id}` },
    );
    download(`${this.name()}-site.zip`, zipFiles(files, new Date()), 'application/zip');
  }
}
