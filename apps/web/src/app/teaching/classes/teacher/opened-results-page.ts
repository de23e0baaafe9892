import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  type OnInit,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { linksAt } from '@engine/teaching/results/find-links';
import { nameInBrokenCode } from '@engine/teaching/results/hand-in-link';
import { describeLinkFault } from '../../../ui/problem';
import { TopBar } from '../../../ui/top-bar';
import { TaughtClasses } from './taught-classes';

/** A link with a class's results is filed where that class is taught. Elsewhere it shows nothing. */
@Component({
  selector: 'app-opened-results-page',
  imports: [RouterLink, TopBar],
  template: `
    <app-top-bar heading="A hand-in" i18n-heading [showsPlayer]="false" />
    <main tabindex="-1">
      <div class="card stack">
        @if (sender()) {
          <h2 dir="auto">{{ sender() }}</h2>
        }
        @if (problem()) {
          <p class="problem" role="alert">{{ problem() }}</p>
        } @else if (isElsewhere()) {
          <p i18n>This link is for the teacher. Nothing in it was shown or stored.</p>
          <p class="aside" i18n>
            If you are the teacher, open it in the browser that has the class, or paste it on the
            class’s page there.
          </p>
        }
        <a class="button" routerLink="/" i18n>Wordhoard home</a>
      </div>
    </main>
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenedResultsPage implements OnInit {
  readonly code = input.required<string>();

  private readonly classes = inject(TaughtClasses);
  private readonly router = inject(Router);

  protected readonly sender = signal<string | null>(null);
  protected readonly problem = signal('');
  protected readonly isElsewhere = signal(false);

  ngOnInit(): void {
    const links = linksAt(this.code());
    const [{ read }] = links;
    if (!read.ok) {
      this.sender.set(nameInBrokenCode(this.code()));
      return this.problem.set(describeLinkFault(read.error));
    }
    const taught = this.classes.find(read.value.origin?.classId);
    if (!taught) return this.isElsewhere.set(true);
    const receipt = this.classes.collect(taught.id, links);
    if (receipt === 'no-room')
      this.problem.set(
        $localize`That was not added: this browser’s storage is full or blocked. Make room under Backup, and try again.`,
      );
    else
      void this.router.navigate(['/class/taught', taught.id], { replaceUrl: true, info: receipt });
  }
}
