import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type Elements, timespanOf } from '@engine/export/scorm/report';
import { fromEvent } from 'rxjs';

/** A call gives 'true' or 'false', though some platforms give a boolean. */
interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(element: string): string | number | null;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** A SCORM 1.2 session with the learning platform, from the page's opening to its closing. */
@Injectable({ providedIn: 'root' })
export class Platform {
  private readonly api = connect(inject(DOCUMENT).defaultView);
  private readonly current = signal<'absent' | 'reviewing' | 'reporting' | 'failing'>('absent');

  readonly state = this.current.asReadonly();

  constructor() {
    if (!this.api) return;
    this.current.set(this.get('cmi.core.lesson_mode') === 'review' ? 'reviewing' : 'reporting');
    fromEvent(window, 'pagehide')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.commit({});
        succeeds(() => this.api?.LMSFinish(''));
      });
    // A page that comes back from the browser's cache has finished its session.
    fromEvent<PageTransitionEvent>(window, 'pageshow')
      .pipe(takeUntilDestroyed())
      .subscribe(({ persisted }) => persisted && location.reload());
  }

  get(element: string): string {
    try {
      return String(this.api?.LMSGetValue(element) ?? '');
    } catch {
      return '';
    }
  }

  /** At once, since browsers may drop a request from a closing page. A platform may refuse the `optional`. */
  commit(required: Elements, optional: Elements = {}): void {
    const { api } = this;
    if (!api || this.state() === 'reviewing') return;
    const set = (elements: Elements): boolean[] =>
      Object.entries(elements).map(([name, value]) => succeeds(() => api.LMSSetValue(name, value)));
    set({ ...optional, 'cmi.core.session_time': timespanOf(performance.now()) });
    const outcomes = [...set(required), succeeds(() => api.LMSCommit(''))];
    this.current.set(outcomes.includes(false) ? 'failing' : 'reporting');
  }
}

function connect(page: Window | null): ScormApi | undefined {
  const api = findApi(page) ?? findApi(page?.top?.opener as Window | null);
  return api && succeeds(() => api.LMSInitialize('')) ? api : undefined;
}

function findApi(frame: (Window & { API?: ScormApi }) | null): ScormApi | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // It is on another origin, but its parent may not be.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}

/** The platform's code can throw, as when its window has been closed. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}
