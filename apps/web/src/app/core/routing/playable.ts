import { Injectable } from '@angular/core';
import { AsyncSubject, delay } from 'rxjs';

// Long enough for the first board to be painted on a slow phone.
const SETTLE_MS = 400;

/** Holds back every download that a first guess doesn't need. */
@Injectable({ providedIn: 'root' })
export class Playable {
  private readonly reached = new AsyncSubject<void>();

  /** Emits once, after the first game can be played. */
  readonly reached$ = this.reached.pipe(delay(SETTLE_MS));

  reach(): void {
    this.reached.next();
    this.reached.complete();
  }
}
