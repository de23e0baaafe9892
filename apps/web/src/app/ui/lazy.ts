import {
  ChangeDetectionStrategy,
  Component,
  effect,
  input,
  signal,
  type Type,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import { from } from 'rxjs';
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
export class Lazy {
  readonly load = input.required<LoadComponent>();
  /** The component is made anew when this changes. */
  readonly key = input<unknown>();

  protected readonly shown = signal(false);
  protected readonly problem = signal<string | null>(null);
  private readonly place = viewChild.required('place', { read: ViewContainerRef });

  constructor() {
    effect((onCleanup) => {
      this.key();
      const loading = from(untracked(this.load())).subscribe({
        next: (component) => this.show(component),
        error: (error: unknown) => this.show(undefined, messageOf(error)),
      });
      onCleanup(() => loading.unsubscribe());
    });
  }

  /** Browsers remember a failed import until the page loads again. */
  protected reload(): void {
    location.reload();
  }

  private show(component: Type<unknown> | undefined, problem: string | null = null): void {
    this.place().clear();
    if (component) this.place().createComponent(component);
    this.shown.set(component !== undefined);
    this.problem.set(problem);
  }
}
