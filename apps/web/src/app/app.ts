import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { Offline } from './offline/offline';
import { Notices } from './ui/notices';
import { guardSecondTaps } from './ui/second-tap';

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
    guardSecondTaps();
    void inject(Offline).prepare();
  }

  /** In code, since a link to `#main` would be a route. */
  protected skipToMain(): void {
    this.document.querySelector('main')?.focus();
  }
}
