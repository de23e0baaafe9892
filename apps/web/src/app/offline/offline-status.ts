import { Injectable, signal } from '@angular/core';

@Injectable({ providedIn: 'root' })
export class OfflineStatus {
  /** Stays false on plain HTTP, where a browser has no service workers. */
  readonly isReady = signal(false);
}
