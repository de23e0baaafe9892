import { type Elements, STATUS, timespanOf } from '@engine/export/scorm/report';

/** A call gives 'true' or 'false', though some platforms give a boolean. */
interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(element: string): string | number | null;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** The standard lets a platform do without these. */
const OPTIONAL = /^cmi\.(interactions\.|core\.score\.m)/;

/** The calls of SCORM 1.2's API. None of them throws. */
export class Session {
  private constructor(private readonly api: ScormApi) {}

  static open(page: Window | null): Session | 'absent' | 'refused' {
    const api = findApi(page) ?? findApi(page?.top?.opener as Window | null);
    if (!api) return 'absent';
    const session = new Session(api);
    // After a reload of the frame, a platform may refuse to begin again and still answer.
    return succeeds(() => api.LMSInitialize('')) || session.get(STATUS) ? session : 'refused';
  }

  get(element: string): string {
    try {
      return String(this.api.LMSGetValue(element) ?? '');
    } catch {
      return '';
    }
  }

  /** `taken` is only the platform's word, which Moodle gives with no connection too. */
  commit(elements: Elements): 'taken' | 'failed' | 'refused' {
    const set = (name: string, value: string): boolean =>
      succeeds(() => this.api.LMSSetValue(name, value));
    set('cmi.core.session_time', timespanOf(performance.now()));
    const refused = Object.entries(elements).filter(([name, value]) => !set(name, value));
    const isCommitted = succeeds(() => this.api.LMSCommit(''));
    if (refused.some(([name]) => !OPTIONAL.test(name))) return 'refused';
    return isCommitted ? 'taken' : 'failed';
  }

  finish(): void {
    succeeds(() => this.api.LMSFinish(''));
  }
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
