import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  effect,
  inject,
  Injector,
} from '@angular/core';
import { catchError, EMPTY, switchMap } from 'rxjs';
import { HOME, ROUTES } from './app.routes';
import { Address } from './site/address';
import { Playable } from './site/playable';
import { Lazy } from './ui/lazy';
import { Notices } from './ui/notices';

@Component({
  selector: 'app-root',
  imports: [Lazy],
  templateUrl: './app.html',
  styleUrl: './app.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly notices = inject(Notices);
  protected readonly segments = inject(Address).segments;
  protected readonly route = computed(
    () => ROUTES.find(({ path }) => path === this.segments()[0]) ?? HOME,
  );
  private readonly document = inject(DOCUMENT);

  constructor() {
    effect(() => (this.document.title = this.route().title));
    const injector = inject(Injector);
    inject(Playable)
      .reached$.pipe(
        switchMap(() => import('./site/preload')),
        catchError(() => EMPTY),
      )
      .subscribe(({ preload }) => void preload(injector));
  }

  /** In code, since a link to `#main` would be a route. */
  protected skipToMain(): void {
    this.document.querySelector('main')?.focus();
  }
}
