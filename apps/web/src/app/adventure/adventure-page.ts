import {
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { FIRST_STORY } from '@engine/site';
import { Address } from '../site/address';
import { DialogButton } from '../ui/dialog-button';
import { Lazy, type LoadComponent } from '../ui/lazy';
import { LoadState } from '../ui/load-state';
import { injectIsWide } from '../ui/screen';
import { TopBar } from '../ui/top-bar';
import { AdventureStore } from './adventure-store';
import { CommandForm } from './command-form';
import { Narrator } from './narrator';
import { StoryControls } from './story-controls';
import { Things } from './things';
import { Transcript } from './transcript';

@Component({
  selector: 'app-adventure-page',
  imports: [CommandForm, DialogButton, Lazy, LoadState, StoryControls, Things, TopBar, Transcript],
  providers: [AdventureStore, Narrator],
  templateUrl: './adventure-page.html',
  styleUrl: './adventure-page.css',
  host: { class: 'page', 'data-game': 'adventure', '(click)': 'releaseButton($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdventurePage {
  protected readonly store = inject(AdventureStore);
  protected readonly isWide = injectIsWide();
  protected readonly firstStory = FIRST_STORY;
  protected readonly entries = computed(() => this.store.session()?.transcript ?? []);
  protected readonly map: LoadComponent = async () => (await import('./story-map')).StoryMap;
  protected readonly menu: LoadComponent = async () => (await import('./story-menu')).StoryMenu;
  protected readonly help: LoadComponent = async () =>
    (await import('./adventure-help')).AdventureHelp;

  private readonly narrator = inject(Narrator);
  private readonly address = inject(Address);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  protected submit(typed: string): void {
    this.store.submit(typed);
    const request = this.store.session()?.request;
    if (request === 'quit') this.address.go();
    if (request === 'hint') void this.narrator.hint();
  }

  /** A clicked button gives up the focus, or Enter would repeat its command. */
  protected releaseButton({ target, detail: clicks }: MouseEvent): void {
    if (clicks > 0 && target instanceof Element && target.closest('app-story-controls button')) {
      this.main().nativeElement.focus({ preventScroll: true });
    }
  }
}
