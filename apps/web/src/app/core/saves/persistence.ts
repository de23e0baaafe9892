import { inject, Injectable, Injector } from '@angular/core';

/** Safari deletes a site's storage after seven days without a visit, unless it is persistent. */
@Injectable({ providedIn: 'root' })
export class Persistence {
  private readonly injector = inject(Injector);
  private answer: Promise<boolean> | undefined;

  /** Asks the browser, once in a visit. */
  async isGranted(): Promise<boolean> {
    // Plain HTTP has no `navigator.storage`.
    const { storage } = navigator as Partial<Navigator>;
    return (await (this.answer ??= storage?.persist().catch(() => false))) ?? false;
  }

  /** For when a game has stored something worth keeping. */
  async request(): Promise<void> {
    if (await this.isGranted()) return;
    const loaded = await import('./reminder').catch(() => undefined);
    if (loaded) this.injector.get(loaded.Reminder).remind();
  }
}
