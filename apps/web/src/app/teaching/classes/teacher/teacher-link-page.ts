import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { parseTeacherCode } from '@engine/teaching/classes/class-link';
import { pupilsOf } from '@engine/teaching/classes/register';
import type { TaughtClass } from '@engine/teaching/classes/saves';
import { describeLinkFault } from '../../../ui/problem';
import { TopBar } from '../../../ui/top-bar';
import { pupilCount } from '../../../results/wording';
import { resultCount } from '../wording';
import { TaughtClasses } from './taught-classes';

/** `#/class/teach/CODE` offers a class from a teacher's link. It asks, since results come with it. */
@Component({
  selector: 'app-teacher-link-page',
  imports: [TopBar],
  template: `
    <app-top-bar heading="Teacher’s link" i18n-heading [showsPlayer]="false" />
    <main tabindex="-1">
      <div class="card stack">
        @let link = opened();
        @if (link.ok) {
          <h2 dir="auto">{{ link.value.name }}</h2>
          <p class="aside">{{ sizeOf(link.value) }}</p>
          <p i18n>
            Anyone who uses this browser will see the class’s results, so don’t add it on a pupils’
            device. If the class is here already, this adds to it.
          </p>
          <button type="button" class="primary" (click)="add(link.value)" i18n>
            Add the class here
          </button>
        } @else {
          <p class="problem" role="alert">{{ describeLinkFault(link.error) }}</p>
        }
      </div>
    </main>
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeacherLinkPage {
  readonly code = input.required<string>();

  private readonly classes = inject(TaughtClasses);
  private readonly router = inject(Router);

  protected readonly describeLinkFault = describeLinkFault;
  protected readonly opened = computed(() => parseTeacherCode(this.code()));

  protected sizeOf(taught: TaughtClass): string {
    const results = Object.values(taught.sheets).reduce((sum, { count }) => sum + count, 0);
    return `${pupilCount(pupilsOf(taught).length)} · ${resultCount(results)}`;
  }

  protected add(taught: TaughtClass): void {
    if (this.classes.add(taught))
      void this.router.navigate(['/class/taught', taught.id], { replaceUrl: true });
  }
}
