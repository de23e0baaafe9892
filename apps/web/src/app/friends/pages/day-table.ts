import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { type Book, dailyKey, isOwn } from '@engine/friends/book';
import { dailiesOn, entryFor, playToBeat, scoresAt, tableOf } from '@engine/friends/table';
import { resultAt, scoreAt } from '@engine/saves/friends';
import { gameName } from '../../dailies/wording';
import { DialogButton } from '../../ui/dialog-button';
import { Emblem } from '../../ui/emblem';
import { Today } from '../../ui/today';
import { DayShare } from '../day-share';
import { Friends } from '../friends';
import { Plays } from './plays';
import { describeDay, describePlay, partsOf, pointCount } from '../wording';

/** One day: what is left to play, how everyone did, and their guesses where those spoil nothing. */
@Component({
  selector: 'app-day-table',
  imports: [DayShare, DialogButton, Emblem, Plays, RouterLink],
  templateUrl: './day-table.html',
  styleUrls: ['./table.css', './day-table.css'],
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayTable {
  /** With all the pars that are known. */
  readonly book = input.required<Book>();
  readonly date = input.required<string>();
  readonly language = input.required<string>();

  protected readonly friends = inject(Friends);
  protected readonly today = inject(Today).date;
  protected readonly describeDay = describeDay;
  protected readonly describePlay = describePlay;
  protected readonly partsOf = partsOf;
  protected readonly pointCount = pointCount;
  protected readonly entryFor = entryFor;

  protected readonly rows = computed(() =>
    tableOf(this.book(), { language: this.language(), from: this.date(), to: this.date() }),
  );
  protected readonly games = computed(() =>
    dailiesOn(this.date(), this.language()).map((daily) => {
      const scores = scoresAt(this.book(), daily);
      const own = scoreAt(this.friends.device(), daily, this.book().ids[0]);
      return {
        id: daily.game,
        name: gameName(daily.game),
        par: (own ?? scores[0])?.par ?? this.book().pars[dailyKey(daily)],
        scores,
        own,
        word: resultAt(this.friends.device(), daily)?.word,
        isPlayed: scores.some(({ who }) => isOwn(this.book(), who)),
        toBeat: playToBeat(this.book(), scores),
      };
    }),
  );
  protected readonly canShare = computed(() => this.games().some(({ own }) => own));
}
