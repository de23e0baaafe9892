import { ChangeDetectionStrategy, Component, inject, InjectionToken, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { isEnglish, pageLanguage } from './format';
import { Emblem } from './emblem';
import { Icon } from './icon';
import { PlayerLink } from './player-badge';

export interface GameInfo {
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  /** Whatever the page's language. */
  readonly isInEnglish?: boolean;
}

export const GAMES = new InjectionToken<readonly GameInfo[]>('the games of the site');

/** The way home, the page's name and, as content, its buttons. */
@Component({
  selector: 'app-top-bar',
  imports: [Emblem, Icon, PlayerLink, RouterLink],
  templateUrl: './top-bar.html',
  styleUrl: './top-bar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TopBar {
  readonly heading = input.required<string>();
  readonly game = input<string>();
  /** False where the page is no one player's. */
  readonly showsPlayer = input(true);

  protected readonly games = inject(GAMES);
  protected readonly isEnglish = isEnglish();
  /** The page around the bar may be an English one. */
  protected readonly language = pageLanguage();
}
