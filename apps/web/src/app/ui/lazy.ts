import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  type OnInit,
  signal,
  type Type,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import { messageOf } from '../site/problem';
import { LoadState } from './load-state';

export type LoadComponent = () => Promise<Type<unknown>>;

/**
 * Shows a component whose code is fetched when it is first needed. `@defer` does the same, but its
 * runtime would be part of every first visit.
 */
@Component({
  selector: 'app-lazy',
  imports: [LoadState],
  template: `
    <ng-container #place />
    @if (!shown()) {
      <app-load-state [problem]="problem()" (retry)="reload()" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lazy implements OnInit {
  readonly load = input.required<LoadComponent>();

  protected readonly shown = signal(false);
  protected readonly problem = signal<string | null>(null);
  private readonly place = viewChild.required('place', { read: ViewContainerRef });
  private readonly destroyRef = inject(DestroyRef);

  ngOnInit(): void {
    this.load()().then(
      (component) => {
        if (this.destroyRef.destroyed) return;
        this.place().createComponent(component);
        this.shown.set(true);
      },
      (error: unknown) => this.problem.set(messageOf(error)),
    );
  }

  /** Browsers remember a failed import until the page loads again. */
  protected reload(): void {
    location.reload();
  }
}
