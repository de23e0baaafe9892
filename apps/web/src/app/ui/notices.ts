import { inject, Injectable, signal } from '@angular/core';
import { Announcer } from './announcer';

export interface Notice {
  readonly text: string;
  /** It can wait, so a screen reader doesn't break off a game's result for it. */
  readonly isQuiet?: boolean;
  /** Where it may not be the page's. */
  readonly lang?: string | undefined;
  readonly action?: { readonly label: string; readonly run: () => void } | undefined;
}

/** Messages about the site as a whole, shown above every page until they are dismissed. */
@Injectable({ providedIn: 'root' })
export class Notices {
  private readonly notices = signal<readonly Notice[]>([]);
  private readonly seen = new Set<string>();
  private readonly announcer = inject(Announcer);

  readonly shown = this.notices.asReadonly();

  show(text: string, action?: Notice['action'], lang?: string): void {
    this.seen.add(text);
    this.dismiss(text);
    this.notices.update((notices) => [...notices, { text, action, lang }]);
  }

  mention(text: string, action?: Notice['action']): void {
    this.notices.update((notices) => [...notices, { text, action, isQuiet: true }]);
    this.announcer.say(text);
  }

  /** For a lasting condition, which would otherwise come back with every move. */
  showOnce(text: string): void {
    if (!this.seen.has(text)) this.show(text);
  }

  dismiss(text: string): void {
    this.notices.update((notices) => notices.filter((notice) => notice.text !== text));
  }
}
