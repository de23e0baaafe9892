import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';

/** A button that discloses links and buttons. Escape or moving away closes it. */
@Component({
  selector: 'app-more-menu',
  template: `
    <button #toggle type="button" [attr.aria-expanded]="isOpen()" (click)="isOpen.set(!isOpen())">
      <ng-container i18n>More</ng-container>&ngsp;<span aria-hidden="true">▾</span>
    </button>
    <div #items class="card" [hidden]="!isOpen()"><ng-content /></div>
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
    }

    .card:not([hidden]) {
      position: absolute;
      z-index: 2;
      inset-block-start: calc(100% + var(--space-1));
      inset-inline-end: 0;
      display: grid;
      width: max-content;
      padding: var(--space-1);
      border-color: var(--edge);
    }
  `,
  host: {
    '(keydown.escape)': 'close()',
    '(document:click)': 'closeIfAway($event)',
    '(document:focusin)': 'closeIfAway($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoreMenu {
  protected readonly isOpen = signal(false);

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly toggle = viewChild.required<ElementRef<HTMLElement>>('toggle');
  private readonly items = viewChild.required<ElementRef<HTMLElement>>('items');

  constructor() {
    afterRenderEffect(() => {
      if (this.isOpen()) this.items().nativeElement.scrollIntoView({ block: 'nearest' });
    });
  }

  /** For an item that opens a dialog, which must have somewhere to give the focus back to. */
  close(): void {
    this.isOpen.set(false);
    this.toggle().nativeElement.focus();
  }

  protected closeIfAway({ target }: Event): void {
    if (!this.host.contains(target as Node)) this.isOpen.set(false);
  }
}
