import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';

/** Stands before a pass that someone has begun, since pupils share devices. */
@Component({
  selector: 'app-who-is-there',
  template: `
    <h2 id="who-is-there" i18n>Who is there?</h2>
    <p id="pass-so-far" i18n>
      Someone has answered {{ answered() }} of {{ total() }} words here. Starting afresh deletes
      those answers.
    </p>
    <button type="button" (click)="claimed.emit()" i18n>That was me: carry on</button>
    <button type="button" (click)="disowned.emit()" i18n>I’m someone else: start afresh</button>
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
  readonly claimed = output();
  readonly disowned = output();

  constructor() {
    // Not a button, or a habitual Enter would answer for the pupil.
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => host.focus());
  }
}
