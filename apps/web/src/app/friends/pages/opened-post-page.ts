import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  type OnInit,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { duelOf } from '@engine/friends/changes';
import { parsePostCode, type Post } from '@engine/friends/post';
import { canCompare } from '@engine/friends/table';
import { scoreAt } from '@engine/saves/friends';
import { describeLinkFault } from '../../ui/problem';
import { Today } from '../../ui/today';
import { TopBar } from '../../ui/top-bar';
import { Friends } from '../friends';
import { describeArrival } from '../wording';

/** `#/friends/CODE` takes a friend's link in, and leads to the game or to the table. */
@Component({
  selector: 'app-opened-post-page',
  imports: [RouterLink, TopBar],
  template: `
    <app-top-bar heading="Friends" i18n-heading />
    <main tabindex="-1">
      @if (problem()) {
        <div class="card stack">
          <p class="problem" role="alert">{{ problem() }}</p>
          <a class="button" routerLink="/friends" i18n>Friends’ table</a>
        </div>
      }
    </main>
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenedPostPage implements OnInit {
  readonly code = input.required<string>();

  private readonly friends = inject(Friends);
  private readonly router = inject(Router);
  private readonly today = inject(Today).date;

  protected readonly problem = signal('');

  ngOnInit(): void {
    const post = parsePostCode(this.code());
    if (!post.ok) return this.problem.set(describeLinkFault(post.error));
    const [arrival = 'known'] = this.friends.receive([post.value]).arrivals;
    this.problem.set(describeArrival(arrival));
    const queryParams = {
      words: post.value.scores.find(({ game }) => game !== 'adventure')?.language,
    };
    if (!this.problem())
      void this.router.navigate(this.routeFor(post.value), { queryParams, replaceUrl: true });
  }

  private routeFor({ scores: [score, ...more], duel: sent }: Post): string[] {
    const book = this.friends.book();
    const duel = sent && duelOf(book, sent.game, sent.code);
    if (duel)
      return canCompare(book, duel)
        ? ['/friends/challenge', duel.game, duel.code]
        : ['/', duel.game, 'challenge', duel.code];
    if (!score) return ['/friends'];
    const isToPlay =
      more.length === 0 &&
      score.date <= this.today() &&
      !scoreAt(this.friends.device(), score, book.ids[0]);
    return isToPlay ? ['/', score.game, 'daily', score.date] : ['/friends/day', score.date];
  }
}
