import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Changes, Device } from '@engine/saves/kinds';
import { clearPart, type Part, usageOf } from '@engine/saves/usage';
import { deviceOf } from '@engine/saves/players';
import { TAUGHT_CLASS_SAVE, taughtName } from '@engine/teaching/classes/saves';
import { OWN_PREFIX } from '@engine/site';
import { Stories } from '../adventure/stories/stories';
import { formatNumber } from '../ui/format';
import { Library } from '../core/saves/library';
import { Players } from '../core/saves/players';
import { Saves } from '../core/saves/saves';
import { Confirm } from '../ui/confirm';
import { GAMES } from '../ui/top-bar';
import { Lists } from '../core/words/lists';

interface Row {
  readonly part: Part;
  readonly name: string;
  /** What clearing it deletes. */
  readonly holds: string;
  readonly warning: string;
  readonly kilobytes: string;
}

@Component({
  selector: 'app-storage-usage',
  imports: [RouterLink],
  template: `
    <details (toggle)="measure()">
      <summary i18n>What takes the space</summary>
      <ul class="plain-list">
        @for (row of rows(); track row.part.kind + row.part.id) {
          <li>
            <p>
              <strong>{{ row.name }}</strong>&ngsp;
              <span class="aside"
                >{{ row.holds }} · <ng-container i18n>{{ row.kilobytes }} kB</ng-container></span
              >
            </p>
            <button type="button" [attr.aria-label]="clearLabel(row)" (click)="clear(row)" i18n>
              Clear
            </button>
          </li>
        } @empty {
          <li class="aside" i18n>Nothing is stored.</li>
        }
      </ul>
      @if (players.areSeveral()) {
        <p class="aside" i18n>
          Other players’ games take space too. Remove a player under
          <a routerLink="/players">Players</a>.
        </p>
      }
      <p class="problem" aria-live="polite" aria-atomic="true">{{ problem() }}</p>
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

  protected readonly players = inject(Players);
  protected readonly rows = signal<readonly Row[]>([]);
  protected readonly problem = signal('');

  measure(): void {
    const parts = usageOf(this.library.read(), deviceOf(this.saves.sizes(), this.saves.folder()));
    this.rows.set(
      parts.map((part) => ({
        part,
        ...this.describe(part),
        kilobytes: formatNumber(Math.ceil(part.size / 1000)),
      })),
    );
  }

  protected clearLabel({ name }: Row): string {
    return $localize`Clear ${name}:name:`;
  }

  protected async clear({ part, name, warning }: Row): Promise<void> {
    const question = {
      question: $localize`Clear “${name}:name:”?`,
      detail: warning,
      yes: $localize`Clear for good`,
    };
    if (!(await this.confirm.ask(question))) return;
    const cleared = (device: Device): Changes => clearPart(device, part);
    const isShared =
      part.kind === 'list' || (part.kind === 'story' && part.id.startsWith(OWN_PREFIX));
    const isCleared = isShared ? this.library.changeForEach(cleared) : this.library.change(cleared);
    this.problem.set(
      isCleared ? '' : $localize`Nothing was cleared: this browser’s storage is full or blocked.`,
    );
    this.measure();
  }

  private describe({ kind, id }: Part): Pick<Row, 'name' | 'holds' | 'warning'> {
    switch (kind) {
      case 'list':
        return {
          name: this.lists.find(id)?.name ?? id,
          holds: $localize`The word list`,
          warning: $localize`The word list will be deleted from this browser. This can’t be undone.`,
        };
      case 'hand-ins':
        return {
          name: $localize`Hand-ins for ${this.lists.find(id)?.name ?? id}:list:`,
          holds: $localize`The pupils’ results`,
          warning: $localize`The pupils’ results will be deleted from this browser. This can’t be undone.`,
        };
      case 'class':
        return {
          name: this.saves.open(taughtName(id), TAUGHT_CLASS_SAVE).value()?.name ?? id,
          holds: $localize`The class and its results`,
          warning: $localize`The class and all its results will be deleted from this browser. This can’t be undone.`,
        };
      case 'story': {
        const name = this.stories.find(id)?.title ?? id;
        return id.startsWith(OWN_PREFIX)
          ? {
              name,
              holds: $localize`The story and its saved game`,
              warning: $localize`The story and its saved game will be deleted from this browser. This can’t be undone.`,
            }
          : {
              name,
              holds: $localize`The saved game`,
              warning: $localize`The saved game will be deleted from this browser. This can’t be undone.`,
            };
      }
      case 'game':
        return {
          // Of the adventure, each story is a part of its own.
          name:
            id === 'adventure'
              ? $localize`Daily story`
              : (this.games.find((game) => game.id === id)?.name ?? id),
          holds: $localize`Games and statistics`,
          warning: $localize`Games and statistics will be deleted from this browser. This can’t be undone.`,
        };
      case 'practice':
        return {
          name: $localize`Practice`,
          holds: $localize`Scores and tricky words`,
          warning: $localize`Scores and tricky words will be deleted from this browser. This can’t be undone.`,
        };
      case 'leftovers':
        return {
          name: $localize`Leftovers`,
          holds: $localize`Saves that can’t be opened any more`,
          warning: $localize`Saves that can’t be opened any more will be deleted from this browser. This can’t be undone.`,
        };
    }
  }
}
