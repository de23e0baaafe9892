import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type Elements, SCORE, STATUS, SUSPEND_DATA } from '@engine/export/scorm/report';
import { standInsFor } from '@engine/export/scorm/resend';
import {
  exhaustMap,
  filter,
  firstValueFrom,
  fromEvent,
  interval,
  merge,
  Subject,
  timeout,
} from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { PupilNotes } from './pupil-notes';
import { Session } from './session';

export const RETRY_MS = 5000;
export const PATIENCE_MS = 8000;

/**
 * Gets a pupil's record to the learning platform. A commit counts as arrived only if the server
 * answers right after it, and until then its values are sent again.
 */
@Injectable({ providedIn: 'root' })
export class Platform {
  private readonly document = inject(DOCUMENT);
  private readonly opened = Session.open(this.document.defaultView);
  private readonly session = this.opened instanceof Session ? this.opened : undefined;
  private readonly notes = this.openNotes();
  private readonly current = signal<'absent' | 'refused' | 'reporting' | 'waiting'>(
    this.opened instanceof Session ? 'reporting' : this.opened,
  );
  private readonly doubts = new Subject<void>();

  /** What the platform has been given, on this visit or before. */
  private given: Elements = Object.fromEntries(
    [STATUS, SCORE, SUSPEND_DATA].map((name) => [name, this.session?.get(name) ?? '']),
  );
  /** The part of that which may not have arrived. */
  private unconfirmed = only(this.given, (name, value) => !!value && !!this.notes?.unsent[name]);
  private isInDoubt = Object.keys(this.notes?.unsent ?? {}).length > 0;
  private checks = Promise.resolve();

  readonly state = this.current.asReadonly();

  constructor() {
    const { session } = this;
    if (!session) return;
    merge(this.doubts, interval(RETRY_MS), fromEvent(window, 'online'))
      .pipe(
        filter(() => this.state() === 'waiting'),
        exhaustMap(() => this.resend(session)),
        takeUntilDestroyed(),
      )
      .subscribe();
    fromEvent(window, 'pagehide')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (this.state() === 'waiting') session.commit(standInsFor(this.unconfirmed));
        session.commit(this.unconfirmed);
        session.finish();
      });
    // A page that comes back from the browser's cache has finished its session.
    fromEvent<PageTransitionEvent>(window, 'pageshow')
      .pipe(takeUntilDestroyed())
      .subscribe(({ persisted }) => persisted && location.reload());
  }

  /** All that is known of this pupil. */
  records(): Elements[] {
    return [this.given, this.notes?.unsent ?? {}, this.notes?.fromOtherTab ?? {}];
  }

  countInteractions(): number {
    return Number(this.session?.get('cmi.interactions._count'));
  }

  /**
   * At once, since browsers may drop a request from a closing page. In review mode too: Moodle
   * reopens every completed lesson so, and stores what it is sent.
   */
  send(elements: Elements): void {
    if (!this.session) return;
    const changed = only(elements, (name, value) => this.given[name] !== value);
    this.given = { ...this.given, ...changed };
    this.unconfirmed = { ...this.unconfirmed, ...changed };
    this.notes?.tellOtherTabs(elements);
    const outcome = this.session.commit(this.unconfirmed);
    if (outcome === 'taken' && !this.isInDoubt) this.check(this.unconfirmed);
    else this.doubt(outcome === 'refused' ? 'refused' : 'waiting');
  }

  /** In turn, since a later commit that arrives doesn't make up for one that was lost. */
  private check(sent: Elements): void {
    const answer = this.isServerThere();
    this.checks = this.checks.then(async () => {
      if (!(await answer)) this.doubt('waiting');
      else if (!this.isInDoubt)
        this.unconfirmed = only(this.unconfirmed, (name, value) => sent[name] !== value);
    });
  }

  private doubt(state: 'waiting' | 'refused'): void {
    this.isInDoubt = true;
    this.notes?.keep(this.unconfirmed);
    this.current.set(state);
    this.doubts.next();
  }

  private async resend(session: Session): Promise<void> {
    if (!(await this.isServerThere())) return;
    const doubted = this.unconfirmed;
    session.commit(standInsFor(doubted));
    // Moodle doesn't always wait for its request, which the next must not overtake.
    await this.isServerThere();
    const hasArrived = session.commit(this.unconfirmed) === 'taken' && (await this.isServerThere());
    // An answer that was given meanwhile takes another round.
    if (!hasArrived || this.unconfirmed !== doubted) return;
    this.unconfirmed = {};
    this.isInDoubt = false;
    this.notes?.keep(null);
    this.current.set('reporting');
  }

  /** The platform serves this page. A redirect is to a sign-in page, its own or the network's. */
  private async isServerThere(): Promise<boolean> {
    try {
      const asked = fromFetch(this.document.location.href, {
        method: 'HEAD',
        cache: 'no-store',
        redirect: 'error',
      });
      const { status } = await firstValueFrom(asked.pipe(timeout(PATIENCE_MS)));
      // 501 is from a server that knows no HEAD.
      return status < 500 || status === 501;
    } catch {
      return false;
    }
  }

  /** Pupils share computers, so there are none for one whom the platform doesn't name. */
  private openNotes(): PupilNotes | undefined {
    const pupil = this.session?.get('cmi.core.student_id');
    return pupil ? new PupilNotes(new URL('.', this.document.baseURI).pathname, pupil) : undefined;
  }
}

function only(elements: Elements, keeps: (name: string, value: string) => boolean): Elements {
  return Object.fromEntries(Object.entries(elements).filter(([name, value]) => keeps(name, value)));
}
