import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { dailyKey, type Score } from '@engine/friends/book';
import { dailiesOn } from '@engine/friends/table';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { resultAt, roundOf, scoreAt } from '@engine/saves/friends';
import { CopyBox } from '../core/links/copy-box';
import { Links } from '../core/links/links';
import { headline, shareLines } from '../guessing/round/result-wording';
import { adventureLines } from './adventure-lines';
import { Friends } from './friends';
import { NicknameField } from './nickname-field';
import { injectPars } from './pars';

/** One text and one link for all the dailies that the player has finished on a day. */
@Component({
  selector: 'app-day-share',
  imports: [CopyBox, NicknameField],
  template: `
    <app-copy-box label="Your result, with no spoilers" i18n-label [text]="text()" />
    <app-nickname-field i18n>
      With a nickname, the link carries your score, and puts you on your friends’ table.
    </app-nickname-field>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayShare {
  readonly date = input.required<string>();
  readonly language = input.required<string>();

  private readonly friends = inject(Friends);
  private readonly links = inject(Links);

  private readonly scores = computed(() =>
    dailiesOn(this.date(), this.language()).flatMap(
      (daily) => scoreAt(this.friends.device(), daily, this.friends.book().ids[0]) ?? [],
    ),
  );
  private readonly pars = injectPars(() => this.scores().filter(({ won }) => won));

  protected readonly text = computed(() => {
    const games = this.scores().map((score) => this.linesOf(score));
    return `${games.join('\n\n')}\n${this.link()}`;
  });

  private readonly link = computed(() => {
    const [{ ids, name }, scores] = [this.friends.book(), this.scores()];
    const [first, second] = scores;
    // An adventure's score travels with its par.
    const sent = scores.filter(({ game, par }) => game !== 'adventure' || par !== undefined);
    if (name && sent.length > 0)
      return this.friends.linkTo({ people: [{ id: ids[0], name }], scores: sent });
    const page = first && !second ? [first.game, 'daily'] : ['friends', 'day'];
    const words = first?.game === 'adventure' ? '' : `?words=${this.language()}`;
    return this.links.to(...page, this.date()) + words;
  });

  private linesOf(score: Score): string {
    const result = resultAt(this.friends.device(), score);
    if (score.game === 'adventure' || !result) return adventureLines(score);
    const [rules, par] = [GUESSING_GAMES[score.game], this.pars.known()[dailyKey(score)]];
    const round = roundOf(this.friends.device(), score.game, result);
    return round ? shareLines(rules, round, par) : headline(rules, result);
  }
}
