import { ChangeDetectionStrategy, Component } from '@angular/core';
import { GAMES } from '../site/games';
import { DialogButton } from '../ui/dialog-button';
import type { LoadComponent } from '../ui/lazy';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';

@Component({
  selector: 'app-home-page',
  imports: [DialogButton, Emblem, Icon],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly games = GAMES;
  protected readonly backup: LoadComponent = async () => (await import('../backup/backup')).Backup;
  protected readonly credits: LoadComponent = async () => (await import('./credits')).Credits;
}
