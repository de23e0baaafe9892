import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { type Level, levelChoice, LEVELS } from '@engine/guessing/settings';
import { BUILT_IN_LIST } from '@engine/words/word';
import { LoadState } from '../ui/load-state';
import { Lists } from '../words/lists';
import { Preferences } from './preferences';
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
  protected readonly preferences = inject(Preferences);
  protected readonly lists = inject(Lists);
  protected readonly levels = LEVELS;
  protected readonly builtIn = BUILT_IN_LIST.id;

  protected chooseLevel(level: Level): void {
    this.store.choose(levelChoice(level, this.preferences.list()));
  }

  protected playBuiltIn(): void {
    this.preferences.change({ list: this.builtIn });
    this.store.newGame();
  }
}
