import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { atRisk } from '@engine/saves/at-risk';
import { concat, from, map, takeUntil, timer } from 'rxjs';
import { injectDevice } from './device';
import { Persistence } from './persistence';
import { formatList } from '../../ui/format';
import { countOf } from './counts';

/** Firefox asks the player, who may never answer. */
const PATIENCE_MS = 1000;

/** Shows for as long as the browser may delete something that would be missed and has no backup. */
@Component({
  selector: 'app-storage-warning',
  imports: [RouterLink],
  template: `
    @if (isShown() && form() === 'link') {
      <a routerLink="/backup"><ng-content /></a>
    } @else if (isShown()) {
      <p>
        <strong i18n>No backup yet: {{ things() }}.</strong>&ngsp;
        <ng-container i18n>Browsers may delete unused saves.</ng-container>&ngsp;
        @if (!isInstalled) {
          <ng-container i18n
            >On a phone or tablet, add this site to the Home Screen to keep them. On an iPhone or
            iPad it starts empty there, so import a backup.</ng-container
          >
        }
      </p>
      @if (form() === 'full') {
        <a class="button" routerLink="/backup" i18n="verb|">Back up</a>
      }
    }
  `,
  styles: `
    :host(.box:not([hidden])) {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2) var(--space-3);
      align-items: center;
      padding: var(--space-3) var(--space-4);
      border: 1px solid var(--line);
      border-radius: var(--radius-l);
      background: var(--wash);
      font-size: var(--text-s);
    }

    p {
      flex: 1 1 16rem;
    }
  `,
  host: { '[hidden]': '!isShown()', '[class.box]': 'form() !== "link"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StorageWarning {
  /** `text` stands beside Export. `link` is its content alone, for a page with no room. */
  readonly form = input<'full' | 'text' | 'link'>('full');

  private readonly persistence = inject(Persistence);
  private readonly device = injectDevice();

  protected readonly isInstalled = matchMedia('(display-mode: standalone)').matches;
  protected readonly things = computed(() => {
    const counts = atRisk(this.device()).map(({ stake, count }) => countOf(stake, count));
    return counts.length > 0 ? formatList(counts) : '';
  });
  private readonly isPersistent = rxResource({
    params: () => (this.things() ? true : undefined),
    stream: () => {
      const answer = from(this.persistence.isGranted());
      const silence = timer(PATIENCE_MS).pipe(
        map(() => false),
        takeUntil(answer),
      );
      return concat(silence, answer);
    },
  });
  protected readonly isShown = computed(() => this.isPersistent.value() === false);
}
