import { Location } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  inject,
  input,
  signal,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { MANUAL_PAGES } from './pages';
import { renderManual } from './render';

/** The docs on writing a story. It scrolls by itself, so a link never leaves the editor. */
@Component({
  selector: 'app-manual',
  template: `
    <div class="entry">
      <select #contents aria-label="Contents" (change)="jumpTo(contents.value)">
        @for (heading of headings; track heading.id) {
          <option [value]="heading.id" [selected]="heading.id === reading()">
            {{ indent.repeat(heading.depth - 1) }}{{ heading.text }}
          </option>
        }
      </select>
      <button type="button" [disabled]="followed().length === 0" (click)="goBack()">Back</button>
    </div>
    <article #text aria-label="Manual" tabindex="0" (scroll)="noteHeading()"></article>
  `,
  styleUrl: './manual.css',
  // The docs' elements are not the template's, so encapsulated styles would miss them.
  encapsulation: ViewEncapsulation.None,
  host: { '(click)': 'follow($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Manual {
  /** The id of the heading to open at. */
  readonly start = input<string>();

  private readonly location = inject(Location);
  // The address is for a link that is opened in a new tab.
  private readonly manual = renderManual(MANUAL_PAGES, (id) =>
    this.location.prepareExternalUrl(`/editor/manual/${id}`),
  );
  protected readonly headings = this.manual.headings;
  protected readonly indent = '\u2003';
  /** The id of the heading whose text is at the top. */
  protected readonly reading = signal<string | undefined>(undefined);
  protected readonly followed = signal<readonly { link: HTMLElement; scrollTop: number }[]>([]);
  private readonly text = viewChild.required<ElementRef<HTMLElement>>('text');

  constructor() {
    afterNextRender(() => {
      // It is made of the project's own docs. Angular's sanitizer would drop the data attributes.
      this.text().nativeElement.innerHTML = this.manual.html;
      this.jumpTo(this.start());
    });
  }

  protected follow(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>('a[data-to]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // The second click of a double one lands on whatever the first has scrolled there.
    if (event.detail > 1) return;
    const { scrollTop } = this.text().nativeElement;
    this.followed.update((links) => [...links, { link, scrollTop }]);
    this.jumpTo(link.dataset['to'])?.focus({ preventScroll: true });
  }

  protected goBack(): void {
    const last = this.followed().at(-1);
    if (!last) return;
    this.followed.update((links) => links.slice(0, -1));
    this.text().nativeElement.scrollTop = last.scrollTop;
    last.link.focus({ preventScroll: true });
  }

  protected jumpTo(id = ''): HTMLElement | undefined {
    const heading = this.shownHeadings().find((one) => idsOf(one).includes(id));
    if (heading) this.text().nativeElement.scrollTop = heading.offsetTop;
    return heading;
  }

  protected noteHeading(): void {
    const { scrollTop } = this.text().nativeElement;
    // A scroll position may be a fraction of a pixel short.
    const heading = this.shownHeadings().findLast(({ offsetTop }) => offsetTop <= scrollTop + 1);
    this.reading.set(heading && idsOf(heading)[0]);
  }

  private shownHeadings(): HTMLElement[] {
    return [...this.text().nativeElement.querySelectorAll<HTMLElement>('[data-ids]')];
  }
}

function idsOf(heading: HTMLElement): string[] {
  return heading.dataset['ids']?.split(' ') ?? [];
}
