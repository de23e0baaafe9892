import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { type Position, winnersOf } from '@engine/teaching/team-game/match';
import { Spoken } from '../../ui/spoken';

/** The scores, with whose turn it is or, at the end, who has won. */
@Component({
  selector: 'app-team-scores',
  imports: [Spoken],
  template: `
    @let now = position();
    <div appSpoken>
      @if (now.isOver) {
        <h2>
          @if (winners().length > 1) {
            <ng-container i18n>It’s a draw!</ng-container>
          } @else {
            <ng-container i18n
              >Well done, <bdi>{{ teams()[winners()[0] ?? 0] }}</bdi>!</ng-container
            >
          }
        </h2>
      }
    </div>
    <ul class="plain-list" aria-label="Scores" i18n-aria-label>
      @for (team of teams(); track $index) {
        @let hasTurn = !now.isOver && now.status === 'playing' && now.team === $index;
        @let hasWon = winners().includes($index);
        <li [class.marked]="hasTurn || hasWon" [attr.aria-current]="hasTurn || null">
          <span class="name">
            @if (hasTurn) {
              <span aria-hidden="true">▸&nbsp;</span>
            } @else if (hasWon) {
              <span role="img" aria-label="Winner" i18n-aria-label>★&nbsp;</span>
            }
            <bdi>{{ team }}</bdi>
          </span>
          &ngsp;<strong>{{ now.scores[$index] }}</strong>
        </li>
      }
    </ul>
  `,
  styleUrl: './team-scores.css',
  host: { '[class.over]': 'position().isOver' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamScores {
  readonly teams = input.required<readonly string[]>();
  readonly position = input.required<Position>();

  protected readonly winners = computed(() =>
    this.position().isOver ? winnersOf(this.position()) : [],
  );
}
