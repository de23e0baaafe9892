import type { Elements } from '@engine/export/scorm/report';
import { UNSENT_SAVE } from '@engine/export/scorm/resend';
import { sha1 } from '@engine/export/site/offline-manifest';
import { parseJson, readVersioned, withVersion } from '@engine/formats/format';

/** What one pupil's visits to a package tell each other, where the platform can't. */
export class PupilNotes {
  private readonly key: string;
  private readonly tabs: BroadcastChannel;

  /** What an earlier visit could not send. */
  readonly unsent: Elements;
  /** A platform's page knows only the grade that it was opened with. */
  fromOtherTab: Elements = {};

  constructor(folder: string, pupil: string) {
    this.key = `wordhoard-unsent:${folder}:${sha1(pupil)}`;
    this.tabs = new BroadcastChannel(this.key);
    this.tabs.onmessage = ({ data }: MessageEvent<Elements>) => (this.fromOtherTab = data);
    const stored = readVersioned(UNSENT_SAVE, parseJson(this.read()));
    this.unsent = stored.ok ? stored.value : {};
  }

  tellOtherTabs(record: Elements): void {
    this.tabs.postMessage(record);
  }

  /** With nothing unsent, nothing stays in the browser. */
  keep(unsent: Elements | null): void {
    try {
      if (unsent) localStorage.setItem(this.key, JSON.stringify(withVersion(UNSENT_SAVE, unsent)));
      else localStorage.removeItem(this.key);
    } catch {
      // The pupil is asked to keep the page open in any case.
    }
  }

  private read(): string {
    try {
      return localStorage.getItem(this.key) ?? '';
    } catch {
      return '';
    }
  }
}
