import { ChangeDetectionStrategy, Component, output } from '@angular/core';
import type { GameId } from '@engine/registry/games';

@Component({
  selector: 'app-play-buttons',
  template: `
    <button type="button" class="primary" data-game="twogg" (click)="chosen.emit('twogg')">
      Play TWoGG
    </button>
    <button type="button" class="primary" data-game="wordle" (click)="chosen.emit('wordle')">
      Play Wordle
    </button>
  `,
  styles: 'button { flex: 1; }',
  host: { class: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayButtons {
  readonly chosen = output<GameId>();
}
