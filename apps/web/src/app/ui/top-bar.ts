import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { type GameInfo, GAMES } from '../site/games';
import { Emblem } from './emblem';
import { Icon } from './icon';

/** The way home, the page's name and, as content, its buttons. */
@Component({
  selector: 'app-top-bar',
  imports: [Emblem, Icon],
  templateUrl: './top-bar.html',
  styleUrl: './top-bar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TopBar {
  readonly heading = input.required<string>();
  readonly game = input<GameInfo['id']>();

  protected readonly games = GAMES;
}
