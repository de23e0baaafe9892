import { ChangeDetectionStrategy, Component } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { COLLECTIONS } from '@engine/teaching/ready-made/levels';
import { forkJoin, map } from 'rxjs';
import { LoadState } from '../../ui/load-state';
import { problemOf } from '../../ui/problem';
import { TopBar } from '../../ui/top-bar';
import { LevelCard } from './level-card';
import { injectLevelLoader } from './levels';
import { levelNames } from './wording';

@Component({
  selector: 'app-ready-made-page',
  imports: [LevelCard, LoadState, RouterLink, TopBar],
  templateUrl: './ready-made-page.html',
  styles: `
    section {
      margin-block: var(--space-3);
    }

    h2 {
      font-size: var(--text-xl);
    }
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReadyMadePage {
  private readonly load = injectLevelLoader();

  protected readonly names = levelNames();
  protected readonly collections = rxResource({
    stream: () =>
      forkJoin(
        COLLECTIONS.map(({ levels, ...collection }) =>
          forkJoin(levels.map((id) => this.load(id).pipe(map((weeks) => ({ id, weeks }))))).pipe(
            map((loaded) => ({ ...collection, levels: loaded })),
          ),
        ),
      ),
  });
  protected readonly problem = problemOf(this.collections);
}
