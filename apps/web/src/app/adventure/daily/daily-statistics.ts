import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { parToBeat } from '@engine/adventure/daily/praise';
import { daysOfAdventures, figuresOf } from '@engine/dailies/days';
import { counted } from '@engine/phrases';
import { Today } from '../../ui/today';
import { DailyStore } from './daily-store';
import { againstPar, dateInEnglish } from './wording';

const RECENT_DAYS = 10;

@Component({
  selector: 'app-daily-statistics',
  imports: [RouterLink],
  template: `
    <dl class="figures">
      @for (figure of figures(); track figure[0]) {
        <div>
          <dt>{{ figure[0] }}</dt>
          <dd>{{ figure[1] }}</dd>
        </div>
      }
    </dl>
    <a class="button" routerLink="/archive/adventure">Calendar of past dailies</a>
    @if (recent().length === 0) {
      <p class="aside">Nothing here yet. Win a daily story, and its score will be kept here.</p>
    } @else {
      <h3 class="eyebrow">Recent wins</h3>
      <ul class="plain-list stack">
        @for (win of recent(); track win.day) {
          <li>
            <strong>{{ win.day }}</strong>
            <p class="aside">{{ win.score }}</p>
          </li>
        }
      </ul>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyStatistics {
  private readonly results = inject(DailyStore).results;
  private readonly today = inject(Today).date;

  protected readonly figures = computed(() => {
    const { won, streak, bestStreak } = figuresOf(daysOfAdventures(this.results()), this.today());
    const withinPar = this.results().filter(
      ({ tally, par }) => tally.moves <= (parToBeat(tally.hints, par) ?? -1),
    );
    return [
      ['Days won', won],
      ['Within par', withinPar.length],
      ['Streak', streak],
      ['Best streak', bestStreak],
    ];
  });
  protected readonly recent = computed(() =>
    this.results()
      .slice(-RECENT_DAYS)
      .reverse()
      .map((win) => {
        const { moves, hints, undos } = win.tally;
        const par = parToBeat(hints, win.par);
        const parts = [
          counted(moves, 'move'),
          par !== undefined && againstPar(moves, par),
          hints > 0 && counted(hints, 'hint'),
          undos > 0 && counted(undos, 'undo'),
          win.kind === 'archive' && 'from the archive',
        ];
        return { day: dateInEnglish(win.date), score: parts.filter(Boolean).join(' · ') };
      }),
  );
}
