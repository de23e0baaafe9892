import { ChangeDetectionStrategy, Component, inject, InjectionToken, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Emblem } from './emblem';
import { Icon } from './icon';

export interface GameInfo {
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  readonly hasDaily: boolean;
}

export const GAMES = new InjectionToken<readonly GameInfo[]>('the games of the site');

/** The way home, the page's name and, as content, its buttons. */
@Component({
  selector: 'app-top-bar',
  imports: [Emblem, Icon, RouterLink],
  templateUrl: './top-bar.html',
  styleUrl: './top-bar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TopBar {
  readonly heading = input.required<string>();
  readonly game = input<string>();

  protected readonly games = inject(GAMES);
}
