import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DailySave } from '@engine/adventure/daily/save';
import type { Rules } from '@engine/guessing/game';
import type { Round } from '@engine/guessing/round';
import { routeOfStory, type StorySummary } from '@engine/site';
import { type Bank, bankIn, DEFAULT_BANK } from '@engine/words/bank';
import { gameName, moveCount } from '../dailies/wording';
import { bankName, isEnglish, plural, shortDate } from '../ui/format';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';

/** More would push the games themselves off a phone's screen. */
const FIRST_FEW = 3;

export interface GameUnderWay {
  readonly game: string;
  readonly name: string;
  /** The name's, where it may not be the page's. */
  readonly lang?: string;
  readonly detail: string;
  readonly address: readonly string[];
  /** Leads to a daily in another language than the chosen one. */
  readonly query?: { readonly words: string };
}

export function roundUnderWay(
  { id, name }: Rules,
  save: string,
  round: Round,
  chosen: Bank,
): GameUnderWay {
  const { kind, date = '', guesses } = round;
  const [mode, ...path] = {
    free: () => [$localize`Free play`],
    evil: () => [$localize`Evil`],
    challenge: () => [
      $localize`A friend’s word`,
      'challenge',
      save.slice(`${id}.challenge.`.length),
    ],
    daily: () => [$localize`Daily of ${shortDate(date)}:date:`, 'daily'],
    archive: () => [$localize`Daily of ${shortDate(date)}:date:`, 'daily', date],
  }[kind]();
  const made = plural(guesses.length, $localize`one {# guess} other {# guesses}`);
  const game = { game: id, name, address: ['/', id, ...path] };
  const bank = bankIn(round.language) ?? DEFAULT_BANK;
  if (!date || bank === chosen) return { ...game, detail: [mode, made].join(' · ') };
  return {
    ...game,
    detail: [mode, bankName(bank), made].join(' · '),
    query: { words: bank.language },
  };
}

export function storyUnderWay({ id, title }: StorySummary, turns: number): GameUnderWay {
  const parts = [$localize`Adventure`, plural(turns, $localize`one {# turn} other {# turns}`)];
  if (!isEnglish()) parts.push($localize`in English`);
  return {
    game: 'adventure',
    name: title,
    lang: 'en',
    detail: parts.join(' · '),
    address: routeOfStory(id),
  };
}

export function adventureUnderWay({ date, tally }: DailySave): GameUnderWay {
  return {
    game: 'adventure',
    name: gameName('adventure'),
    detail: [$localize`Story of ${shortDate(date)}:date:`, moveCount(tally.moves)].join(' · '),
    address: ['/adventure', 'daily', date],
  };
}

@Component({
  selector: 'app-games-under-way',
  imports: [Emblem, Icon, RouterLink],
  template: `
    <ul class="plain-list">
      @for (game of shown(); track game.address.join() + game.query?.words) {
        <li [attr.data-game]="game.game">
          <a [routerLink]="game.address" [queryParams]="game.query">
            <app-emblem [game]="game.game" />
            <span>
              <strong [attr.lang]="game.lang">{{ game.name }}</strong>&ngsp;
              <span class="aside">{{ game.detail }}</span>
            </span>
            <app-icon name="forward" />
          </a>
        </li>
      }
    </ul>
    @if (hasMore()) {
      <button
        type="button"
        class="quiet"
        [attr.aria-expanded]="showsAll()"
        (click)="showsAll.set(!showsAll())"
      >
        @if (showsAll()) {
          <ng-container i18n>Show fewer</ng-container>
        } @else {
          <ng-container i18n>Show all {{ games().length }}</ng-container>
        }
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      padding: 0 var(--space-3);
    }

    li + li {
      border-top: 1px solid var(--line);
    }

    a {
      display: grid;
      grid-template-columns: 2rem 1fr auto;
      gap: var(--space-3);
      align-items: center;
      padding-block: var(--space-2);
      line-height: 1.25;
      text-decoration: none;
    }

    a:hover strong {
      text-decoration: underline;
    }

    strong {
      display: block;
      font-family: var(--serif);
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamesUnderWay {
  readonly games = input.required<readonly GameUnderWay[]>();

  protected readonly showsAll = signal(false);
  protected readonly hasMore = computed(() => this.games().length > FIRST_FEW);
  protected readonly shown = computed(() =>
    this.showsAll() ? this.games() : this.games().slice(0, FIRST_FEW),
  );
}
