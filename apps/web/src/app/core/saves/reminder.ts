import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { atRisk, type Stake } from '@engine/saves/at-risk';
import { filter, merge } from 'rxjs';
import { Notices } from '../../ui/notices';
import { Library } from './library';

/** A pupil's list came by a link, and an author's is warned of where it is made. */
const OF_PLAY: readonly Stake[] = ['results', 'adventures', 'missedWords'];

/** A game has no room for the storage warning, and some players never open another page. */
@Injectable({ providedIn: 'root' })
export class Reminder {
  private readonly library = inject(Library);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);
  private readonly text = $localize`Browsers may delete unused saves.`;
  private hasReminded = false;

  constructor() {
    merge(
      this.router.events.pipe(filter((event) => event instanceof NavigationEnd)),
      this.library.changed$.pipe(filter(() => !this.isDue())),
    )
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.notices.dismiss(this.text));
  }

  /** Once in a visit. The notice goes with its page, or with a backup. */
  remind(): void {
    if (this.hasReminded || !this.isDue()) return;
    this.hasReminded = true;
    const run = (): void => void this.router.navigate(['/backup']);
    this.notices.mention(this.text, { label: $localize`:verb|:Back up`, run });
  }

  private isDue(): boolean {
    return atRisk(this.library.read()).some(({ stake }) => OF_PLAY.includes(stake));
  }
}
