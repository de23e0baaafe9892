import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { isSharedBy, noteShown, resultsHeld } from '@engine/saves/class-work';
import { type Bundle, toBundles } from '@engine/teaching/results/bundle';
import { MAX_CLASSROOM_LENGTH, MAX_SCANNED_LENGTH } from '@engine/teaching/sharing/limits';
import { filter, interval } from 'rxjs';
import { CopyBox } from '../../../core/links/copy-box';
import { Links } from '../../../core/links/links';
import { Library } from '../../../core/saves/library';
import { QrCode } from '../../../lists/qr-code';
import { Choice } from '../../../ui/choice';
import { TopBar } from '../../../ui/top-bar';
import { ClassMissing } from '../class-missing';
import { resultCount } from '../wording';
import { injectJoinedClass } from './joined-class';

/** Long enough for a camera to have several tries at each. */
const FRAME_MS = 900;

/** `#/class/hand-in/ID` shows all that the device holds for a class, as a code and as a link. */
@Component({
  selector: 'app-hand-in-page',
  imports: [Choice, ClassMissing, CopyBox, NgTemplateOutlet, QrCode, RouterLink, TopBar],
  templateUrl: './hand-in-page.html',
  styles: `
    .frames {
      justify-content: center;
    }

    [aria-pressed='true'] {
      background: var(--wash);
    }
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandInPage {
  readonly classId = input.required<string>();

  private readonly links = inject(Links);
  private readonly library = inject(Library);

  protected readonly resultCount = resultCount;
  protected readonly joined = injectJoinedClass(this.classId);
  /** One pupil's own device is likely at home, so the link comes before the code. */
  protected readonly isShared = computed(() => isSharedBy(this.joined.all(), this.classId()));
  protected readonly isAll = signal(false);
  protected readonly isPaused = signal(false);
  protected readonly held = computed(() => resultsHeld(this.joined.all(), this.classId()));
  protected readonly codes = computed(
    () => (this.isAll() ? this.held() : this.joined.waiting()).map(({ code }) => code),
    { equal: (one, other) => one.join() === other.join() },
  );
  protected readonly frames = computed(() => this.bundlesWithin(MAX_SCANNED_LENGTH));
  private readonly sent = computed(() => this.bundlesWithin(MAX_CLASSROOM_LENGTH));
  protected readonly linkText = computed(() =>
    this.sent()
      .map((one) => this.linkTo(one))
      .join('\n'),
  );
  protected readonly place = linkedSignal({ source: this.frames, computation: () => 0 });

  constructor() {
    effect(() => {
      const [classId, shown] = [this.classId(), [...this.frames(), ...this.sent()]];
      // If this isn't stored, the results only wait for a later receipt.
      untracked(() => this.library.changeAll((all) => noteShown(all, classId, shown)));
    });
    interval(FRAME_MS)
      .pipe(
        filter(() => !this.isPaused()),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.turn());
  }

  protected linkTo({ code }: Pick<Bundle, 'code'>): string {
    return this.links.to('class', 'results', code);
  }

  protected turn(): void {
    this.place.update((place) => (place + 1) % Math.max(this.frames().length, 1));
  }

  private bundlesWithin(length: number): Bundle[] {
    return toBundles(this.codes(), length - this.linkTo({ code: '-' }).length + 1);
  }
}
