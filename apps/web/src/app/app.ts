import { ChangeDetectionStrategy, Component, DOCUMENT, inject, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationError, Router, RouterOutlet } from '@angular/router';
import { catchError, EMPTY, switchMap } from 'rxjs';
import { Playable } from './site/playable';
import { Notices } from './ui/notices';

@Component({
  selector: 'app-root',
  imports: [RouterOutlet],
  templateUrl: './app.html',
  styleUrl: './app.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly notices = inject(Notices);
  private readonly document = inject(DOCUMENT);

  constructor() {
    const injector = inject(Injector);
    inject(Playable)
      .reached$.pipe(
        switchMap(() => import('./site/preload')),
        catchError(() => EMPTY),
      )
      .subscribe(({ preload }) => preload(injector));
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event instanceof NavigationError) {
          this.notices.show('That page could not be loaded. Check your connection, then reload.');
        }
      });
  }

  /** In code, since a link to `#main` would be a route. */
  protected skipToMain(): void {
    this.document.querySelector('main')?.focus();
  }
}
