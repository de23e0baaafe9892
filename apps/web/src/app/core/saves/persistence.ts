import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { FLAG_SAVE } from '@engine/formats/format';
import { Notices } from '../../ui/notices';
import { Saves } from './saves';

/** Safari deletes a site's storage after seven days without a visit, unless it is persistent. */
@Injectable({ providedIn: 'root' })
export class Persistence {
  private readonly saves = inject(Saves);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);
  private hasAsked = false;

  /** For when something worth keeping has been stored. A refusal is mentioned once, ever. */
  async request(): Promise<void> {
    if (this.hasAsked) return;
    this.hasAsked = true;
    // Plain HTTP has no `navigator.storage`.
    const { storage } = navigator as Partial<Navigator>;
    if (await storage?.persist().catch(() => false)) return;
    const warned = this.saves.open('storage.warned', FLAG_SAVE);
    if (warned.refresh()) return;
    warned.update(() => true);
    const text = $localize`Browsers may delete unused saves.`;
    const run = (): void => {
      this.notices.dismiss(text);
      void this.router.navigate(['/backup']);
    };
    this.notices.mention(text, { label: $localize`:verb|:Back up`, run });
  }
}
