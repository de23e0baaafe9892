import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** A file picker that looks like a button. Its content is its label. */
@Component({
  selector: 'app-file-button',
  template: `
    <label class="button">
      <ng-content />
      <input
        #picker
        type="file"
        class="visually-hidden"
        [accept]="accept()"
        (change)="take(picker)"
      />
    </label>
  `,
  styles: `
    label {
      position: relative;
    }

    label:has(:focus-visible) {
      outline: 3px solid var(--accent);
      outline-offset: 2px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileButton {
  readonly accept = input('');
  readonly picked = output<File>();

  protected take(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) this.picked.emit(file);
    // So that the same file can be picked again after an edit.
    picker.value = '';
  }
}
