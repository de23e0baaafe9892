import { Injectable, signal } from '@angular/core';

/** Messages about the site as a whole, shown above every page until they are dismissed. */
@Injectable({ providedIn: 'root' })
export class Notices {
  private readonly texts = signal<readonly string[]>([]);
  private readonly seen = new Set<string>();

  readonly shown = this.texts.asReadonly();

  show(text: string): void {
    this.seen.add(text);
    this.texts.update((texts) => (texts.includes(text) ? texts : [...texts, text]));
  }

  /** For a lasting condition, which would otherwise come back with every move. */
  showOnce(text: string): void {
    if (!this.seen.has(text)) this.show(text);
  }

  dismiss(text: string): void {
    this.texts.update((texts) => texts.filter((other) => other !== text));
  }
}
