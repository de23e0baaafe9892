import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { DAILY_GAMES } from '@engine/dailies/games';
import { isOwn, scoreId } from '@engine/friends/book';
import { playToBeat, scoresAt } from '@engine/friends/table';
import { challengeId } from '@engine/guessing/daily-names';
import type { Round } from '@engine/guessing/round';
import { isWantedBy } from '@engine/saves/groups/friends-mirror';
import { DEFAULT_BANK } from '@engine/words/bank';
import { GroupSync } from '../groups/group-sync';
import { Spoken } from '../ui/spoken';
import { Friends } from './friends';
import { describePlay, describeVerdict } from './wording';

/** Above a board: the friend's score to beat, and afterwards how it went and whether it was sent. */
@Component({
  selector: 'app-rivals',
  imports: [RouterLink, Spoken],
  templateUrl: './rivals.html',
  styles: `
    :host {
      display: contents;
    }

    p {
      padding: var(--space-1) var(--space-3);
      border-radius: var(--radius-m);
      background: var(--wash);
      font-size: var(--text-s);
    }

    a {
      font-weight: 600;
    }

    /* Hints need the room more. */
    @media (height < 44rem) {
      .hinted {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Rivals {
  readonly gameId = input.required<string>();
  /** Of an adventure, only the date. */
  readonly round = input.required<Partial<Round>>();

  protected readonly friends = inject(Friends);
  private readonly sync = inject(GroupSync);

  private readonly game = computed(() => DAILY_GAMES.find((id) => id === this.gameId()));
  protected readonly daily = computed(() => {
    const [game, { date, language }] = [this.game(), this.round()];
    return game && date ? { game, date, language: language ?? DEFAULT_BANK.language } : undefined;
  });
  protected readonly duel = computed(() =>
    this.friends
      .book()
      .duels.find(
        ({ game, code }) => game === this.game() && challengeId(code) === this.round().id,
      ),
  );
  private readonly scores = computed(() => {
    const daily = this.daily();
    return daily ? scoresAt(this.friends.book(), daily) : [];
  });
  private readonly plays = computed(() => this.duel()?.plays ?? this.scores());
  protected readonly own = computed(() =>
    this.plays().find(({ who }) => isOwn(this.friends.book(), who)),
  );
  protected readonly rival = computed(() => {
    const [game, own, play] = [
      this.game(),
      this.own(),
      playToBeat(this.friends.book(), this.plays()),
    ];
    if (!game || !play) return undefined;
    const name = this.friends.nameOf(play.who);
    return {
      name,
      score: describePlay(game, play),
      verdict: own && describeVerdict(own, play, name),
    };
  });
  protected readonly challenger = computed(() => {
    const from = this.duel()?.from;
    return from && !isOwn(this.friends.book(), from) ? this.friends.nameOf(from) : undefined;
  });
  /** Undefined where no group is to get it. */
  protected readonly isSent = computed(() => {
    const score = this.scores().find((one) => one === this.own());
    const groups = this.sync
      .ofFriends()
      .filter(({ membership }) => score && isWantedBy(membership, score));
    if (!score || groups.length === 0) return undefined;
    return groups.every(({ membership }) => membership.held.includes(scoreId(score)));
  });

  constructor() {
    effect(() => this.own() && untracked(() => this.friends.keep()));
  }
}
