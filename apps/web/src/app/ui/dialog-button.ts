import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  contentChild,
  inject,
  type ElementRef,
  input,
  output,
  signal,
  TemplateRef,
  viewChild,
} from '@angular/core';
import { Announcer } from './announcer';
import { pageLanguage } from './format';
import { Icon, type IconName } from './icon';

/** A button, and a modal dialog that shows its `<ng-template>`. The browser handles focus and Escape. */
@Component({
  selector: 'app-dialog-button',
  imports: [Icon, NgTemplateOutlet],
  templateUrl: './dialog-button.html',
  styleUrl: './dialog-button.css',
  host: { '(click)': 'closeOnBackdrop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DialogButton {
  readonly label = input.required<string>();
  /** The dialog's, where it is not the label. */
  readonly heading = input<string>();
  readonly quiet = input(false);
  readonly primary = input(false);
  /** Shown instead of the label. */
  readonly icon = input<IconName>();
  readonly opened = output();
  readonly isOpen = signal(false);

  /** It may stand in an English page. */
  protected readonly language = pageLanguage();
  protected readonly content = contentChild.required(TemplateRef);
  private readonly announcer = inject(Announcer);
  private readonly changes = inject(ChangeDetectorRef);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  open(): void {
    this.opened.emit();
    this.isOpen.set(true);
    // The browser focuses the dialog's first button, which has to exist by then.
    this.changes.detectChanges();
    this.dialog().nativeElement.showModal();
    this.dialog().nativeElement.scrollTop = 0;
    // Orca often misses a move of the focus when all that was around it has gone inert.
    this.announcer.say(this.heading() ?? this.label());
  }

  close(): void {
    this.dialog().nativeElement.close();
  }

  protected closeOnBackdrop({ target }: MouseEvent): void {
    if (target === this.dialog().nativeElement) this.close();
  }
}
