import {
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { canUndo } from '@engine/adventure/session';
import { Address } from '../site/address';
import { DialogButton } from '../ui/dialog-button';
import type { LoadComponent } from '../ui/lazy';
import { LoadState } from '../ui/load-state';
import { TopBar } from '../ui/top-bar';
import { AdventureStore } from './adventure-store';
import { CommandForm } from './command-form';
import { Compass } from './compass';
import { Things } from './things';
import { Transcript } from './transcript';

@Component({
  selector: 'app-adventure-page',
  imports: [CommandForm, Compass, DialogButton, LoadState, Things, TopBar, Transcript],
  providers: [AdventureStore],
  templateUrl: './adventure-page.html',
  styleUrl: './adventure-page.css',
  host: { class: 'page', 'data-game': 'adventure', '(click)': 'releaseButton($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdventurePage {
  protected readonly store = inject(AdventureStore);
  protected readonly help: LoadComponent = async () =>
    (await import('./adventure-help')).AdventureHelp;
  protected readonly entries = computed(() => this.store.session()?.transcript ?? []);
  protected readonly canUndo = computed(() => {
    const session = this.store.session();
    return session !== undefined && canUndo(session);
  });

  private readonly address = inject(Address);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  protected submit(typed: string): void {
    this.store.submit(typed);
    if (this.store.session()?.request === 'quit') this.address.go();
  }

  /** A clicked button gives up the focus, or Enter would repeat its command. */
  protected releaseButton({ target, detail: clicks }: MouseEvent): void {
    if (clicks > 0 && target instanceof Element && target.closest('.moves button')) {
      this.main().nativeElement.focus({ preventScroll: true });
    }
  }
}
