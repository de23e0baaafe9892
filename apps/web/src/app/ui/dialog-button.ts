import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  inject,
  type ElementRef,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { Icon, type IconName } from './icon';
import { Lazy, type LoadComponent } from './lazy';

/** A button, and the modal dialog that it opens. The browser handles focus and Escape. */
@Component({
  selector: 'app-dialog-button',
  imports: [Icon, Lazy],
  templateUrl: './dialog-button.html',
  styleUrl: './dialog-button.css',
  host: { '(click)': 'closeOnBackdrop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DialogButton {
  readonly label = input.required<string>();
  readonly content = input.required<LoadComponent>();
  readonly quiet = input(false);
  /** Shown instead of the label. */
  readonly icon = input<IconName>();

  protected readonly isOpen = signal(false);
  private readonly changes = inject(ChangeDetectorRef);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  open(): void {
    this.isOpen.set(true);
    // The browser focuses the dialog's first button, which has to exist by then.
    this.changes.detectChanges();
    this.dialog().nativeElement.showModal();
  }

  close(): void {
    this.dialog().nativeElement.close();
  }

  protected closeOnBackdrop({ target }: MouseEvent): void {
    if (target === this.dialog().nativeElement) this.close();
  }
}
