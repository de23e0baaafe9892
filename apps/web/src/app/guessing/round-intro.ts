import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { LEVELS } from '@engine/guessing/settings';
import { LoadState } from '../ui/load-state';
import { RoundStore } from './round-store';

/** What stands above either board: the instructions (as content), the level and the last word. */
@Component({
  selector: 'app-round-intro',
  imports: [FormsModule, LoadState],
  templateUrl: './round-intro.html',
  styleUrl: './round-intro.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundIntro {
  protected readonly store = inject(RoundStore);
  protected readonly levels = LEVELS;
}
