import {
  ChangeDetectionStrategy,
  Component,
  effect,
  input,
  type Signal,
  signal,
  type Type,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import { from } from 'rxjs';
import { messageOf } from '../site/problem';
import { LoadState } from './load-state';

const PATIENCE_MS = 300;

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
    @if (isSlow() || problem()) {
      <app-load-state [problem]="problem()" (retry)="reload()" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lazy {
  readonly load = input.required<LoadComponent>();
  /** The component is made anew when this signal changes. */
  readonly key = input<Signal<unknown>>();

  /** A wait that is over in a moment isn't worth a flash of text. */
  protected readonly isSlow = signal(false);
  protected readonly problem = signal<string | null>(null);
  private readonly place = viewChild.required('place', { read: ViewContainerRef });

  constructor() {
    effect((onCleanup) => {
      const key = this.key()?.();
      const patience = setTimeout(() => this.isSlow.set(this.place().length === 0), PATIENCE_MS);
      const loading = from(untracked(this.load())).subscribe({
        next: (component) => {
          // The key can change before this effect has run again, and the component would read it.
          if (untracked(() => this.key()?.()) === key) this.show(component);
        },
        error: (error: unknown) => this.show(undefined, messageOf(error)),
      });
      onCleanup(() => {
        clearTimeout(patience);
        loading.unsubscribe();
      });
    });
  }

  /** Browsers remember a failed import until the page loads again. */
  protected reload(): void {
    location.reload();
  }

  private show(component: Type<unknown> | undefined, problem: string | null = null): void {
    this.place().clear();
    if (component) this.place().createComponent(component);
    this.isSlow.set(false);
    this.problem.set(problem);
  }
}
