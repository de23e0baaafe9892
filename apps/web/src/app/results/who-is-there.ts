import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { holds, TRICKY, TRICKY_SAVE } from '@engine/teaching/practice/saves';
import { Players } from '../core/saves/players';
import { Saves } from '../core/saves/saves';

/** Stands before a pass that someone has begun, since pupils share devices. */
@Component({
  selector: 'app-who-is-there',
  imports: [RouterLink],
  template: `
    <h2 id="who-is-there" i18n>Who is there?</h2>
    @if (switcher(); as switcher) {
      <p id="pass-so-far" i18n>
        These answers are by <bdi>{{ name() }}</bdi>.
      </p>
      <button type="button" (click)="claimed.emit()" i18n>That was me: carry on</button>
      <a class="button" [routerLink]="switcher" i18n>I’m someone else</a>
    } @else {
      <p id="pass-so-far">
        @if (answered() > 0) {
          <ng-container i18n
            >Someone has answered {{ answered() }} of {{ total() }} words here. Starting afresh
            deletes those answers.</ng-container
          >
        } @else {
          <ng-container i18n
            >Someone has practised here. Starting afresh deletes their answers to this
            list.</ng-container
          >
        }
        @if (hasTricky()) {
          &ngsp;<ng-container i18n>Their tricky words, from every list, go too.</ng-container>
        }
      </p>
      <button type="button" (click)="claimed.emit()" i18n>That was me: carry on</button>
      <button type="button" (click)="disown()" i18n>I’m someone else: start afresh</button>
    }
  `,
  styles: `
    :host {
      padding: var(--space-4);
      outline: none;
    }
  `,
  host: {
    class: 'stack',
    role: 'group',
    tabindex: '-1',
    'aria-labelledby': 'who-is-there',
    'aria-describedby': 'pass-so-far',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WhoIsThere {
  readonly answered = input.required<number>();
  readonly total = input.required<number>();
  /** For a class's list. */
  readonly classId = input<string>();
  readonly claimed = output();
  readonly disowned = output();

  private readonly players = inject(Players);
  protected readonly name = computed(
    () => (this.players.playing() ?? this.players.all()[0])?.label,
  );
  /** Where someone else says who they are. With no such place, they have to take the last one's. */
  protected readonly switcher = computed(() => {
    const classId = this.classId();
    if (classId) return ['/class/who', classId];
    return this.players.areSeveral() ? ['/players'] : undefined;
  });
  private readonly tricky = inject(Saves).open(TRICKY, TRICKY_SAVE);
  protected readonly hasTricky = computed(
    () => !!this.tricky.value()?.some((word) => !holds(word)),
  );

  constructor() {
    // Not a button, or a habitual Enter would answer for the pupil.
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => host.focus());
  }

  protected disown(): void {
    this.tricky.update((words) => words && []);
    this.disowned.emit();
  }
}
