// The baseline for the page's speed: Angular with its router and HttpClient, and one button.

import { HttpClient, provideHttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, RouterOutlet, withHashLocation } from '@angular/router';

@Component({
  selector: 'app-page',
  template: `<button (click)="said.set('A is a hit')">A</button>
    <p role="status">{{ said() }}</p>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Page {
  protected readonly http = inject(HttpClient);
  protected readonly said = signal('');
}

@Component({
  selector: 'app-root',
  imports: [RouterOutlet],
  template: '<router-outlet />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Shell {}

void bootstrapApplication(Shell, {
  providers: [
    provideHttpClient(),
    provideRouter([{ path: '', component: Page }], withHashLocation()),
  ],
});
