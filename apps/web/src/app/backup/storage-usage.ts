import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { clearPart, type Part, usageOf } from '@engine/device/usage';
import { grouped } from '@engine/phrases';
import { OWN_PREFIX } from '@engine/site';
import { Stories } from '../adventure/stories/stories';
import { Library, NO_ROOM } from '../storage/library';
import { Saves } from '../storage/saves';
import { Confirm } from '../ui/confirm';
import { GAMES } from '../ui/top-bar';
import { Lists } from '../words/lists';

interface Row {
  readonly part: Part;
  readonly name: string;
  /** What clearing it deletes. */
  readonly holds: string;
  readonly kilobytes: string;
}

@Component({
  selector: 'app-storage-usage',
  template: `
    <details (toggle)="measure()">
      <summary>What takes the space</summary>
      <ul class="plain-list">
        @for (row of rows(); track row.part.kind + row.part.id) {
          <li>
            <p>
              <strong>{{ row.name }}</strong>&ngsp;
              <span class="aside">{{ row.holds }} · {{ row.kilobytes }} kB</span>
            </p>
            <button type="button" [attr.aria-label]="'Clear ' + row.name" (click)="clear(row)">
              Clear
            </button>
          </li>
        } @empty {
          <li class="aside">Nothing is stored.</li>
        }
      </ul>
      <p class="problem" aria-live="polite">{{ problem() }}</p>
    </details>
  `,
  styles: `
    summary {
      padding-block: var(--space-3);
      font-weight: 600;
      cursor: pointer;
    }

    li {
      display: flex;
      gap: var(--space-3);
      align-items: center;
      justify-content: space-between;
      padding-block: var(--space-2);
      border-top: 1px solid var(--line);
    }

    strong {
      display: block;
    }

    button {
      flex: none;
    }
  `,
  host: { '(window:storage)': 'measure()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StorageUsage {
  private readonly library = inject(Library);
  private readonly saves = inject(Saves);
  private readonly confirm = inject(Confirm);
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);
  private readonly games = inject(GAMES);

  protected readonly rows = signal<readonly Row[]>([]);
  protected readonly problem = signal('');

  measure(): void {
    const parts = usageOf(this.library.read(), this.saves.sizes());
    this.rows.set(
      parts.map((part) => ({
        part,
        ...this.describe(part),
        kilobytes: grouped(Math.ceil(part.size / 1000)),
      })),
    );
  }

  protected async clear({ part, name, holds }: Row): Promise<void> {
    const detail = `${holds} will be deleted from this browser. This can’t be undone.`;
    if (!(await this.confirm.ask({ question: `Clear “${name}”?`, detail, yes: 'Clear for good' })))
      return;
    const isCleared = this.library.change((device) => clearPart(device, part));
    this.problem.set(isCleared ? '' : `Nothing was cleared: ${NO_ROOM}.`);
    this.measure();
  }

  private describe({ kind, id }: Part): Pick<Row, 'name' | 'holds'> {
    switch (kind) {
      case 'list':
        return { name: this.lists.find(id)?.name ?? id, holds: 'The word list' };
      case 'hand-ins':
        return {
          name: `Hand-ins for ${this.lists.find(id)?.name ?? id}`,
          holds: 'The pupils’ results',
        };
      case 'story': {
        const holds = id.startsWith(OWN_PREFIX) ? 'The story and its saved game' : 'The saved game';
        return { name: this.stories.find(id)?.title ?? id, holds };
      }
      case 'game':
        return {
          name: this.games.find((game) => game.id === id)?.name ?? id,
          holds: 'Games and statistics',
        };
      case 'practice':
        return { name: 'Practice', holds: 'Scores and missed words' };
      case 'leftovers':
        return { name: 'Leftovers', holds: 'Saves that can’t be opened any more' };
    }
  }
}
