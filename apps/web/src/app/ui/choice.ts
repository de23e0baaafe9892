import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** A checkbox with a name and, as content, a line about it. */
@Component({
  selector: 'app-choice',
  template: `
    <label>
      <input type="checkbox" #box [checked]="checked()" (change)="changed.emit(box.checked)" />
      <span
        ><b>{{ label() }}</b
        >&ngsp;<ng-content
      /></span>
    </label>
  `,
  styles: `
    label {
      display: flex;
      gap: var(--space-3);
      min-height: var(--tap);
      color: var(--faint-ink);
      font-size: var(--text-s);
      cursor: pointer;
    }

    input {
      flex: none;
      width: 1.5rem;
      height: 1.5rem;
      accent-color: var(--accent);
    }

    b {
      display: block;
      color: var(--ink);
      font-size: var(--text-m);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Choice {
  readonly label = input.required<string>();
  readonly checked = input<boolean>();
  readonly changed = output<boolean>();
}
