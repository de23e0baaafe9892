import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { timer } from 'rxjs';
import { OfflineStatus } from '../offline/offline-status';
import { GAMES } from '../site/games';
import { Playable } from '../site/playable';
import { DialogButton } from '../ui/dialog-button';
import type { LoadComponent } from '../ui/lazy';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';

/** A visitor who stays this long isn't waiting for a game, so the rest of the site can load. */
const LINGER_MS = 3000;

@Component({
  selector: 'app-home-page',
  imports: [DialogButton, Emblem, Icon],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly games = GAMES;
  protected readonly isOfflineReady = inject(OfflineStatus).isReady;
  protected readonly backup: LoadComponent = async () => (await import('../backup/backup')).Backup;
  protected readonly credits: LoadComponent = async () => (await import('./credits')).Credits;

  constructor() {
    const playable = inject(Playable);
    timer(LINGER_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => playable.reach());
  }
}
