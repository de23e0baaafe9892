import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { DATA_FILES } from '@engine/site';
import { timer } from 'rxjs';
import { Backup } from '../backup/backup';
import { Offline } from '../offline/offline';
import { Playable } from '../routing/playable';
import { DialogButton } from '../ui/dialog-button';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';
import { LoadFailed } from '../ui/load-state';
import { GAMES } from '../ui/top-bar';

/** A visitor who stays this long isn't waiting for a game, so the rest of the site can load. */
const LINGER_MS = 3000;

@Component({
  selector: 'app-home-page',
  imports: [Backup, DialogButton, Emblem, Icon, LoadFailed, RouterLink],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly games = inject(GAMES);
  protected readonly licences = DATA_FILES.licences;
  protected readonly offline = inject(Offline);
  protected readonly libraryLicences = DATA_FILES.libraryLicences;

  constructor() {
    const playable = inject(Playable);
    timer(LINGER_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => playable.reach());
  }
}
