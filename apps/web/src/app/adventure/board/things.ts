import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import type { ThingView } from '@engine/adventure/play/view';
import { Icon } from '../../ui/icon';

/** The things in reach. A tap on one offers what can be done with it. */
@Component({
  selector: 'app-things',
  imports: [Icon],
  templateUrl: './things.html',
  styleUrl: './things.css',
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Things {
  readonly here = input.required<readonly ThingView[]>();
  readonly carried = input.required<readonly ThingView[]>();
  /** How many lines have been played. */
  readonly turn = input.required<number>();
  readonly commanded = output<string>();

  protected readonly shelves = computed(() => [
    { label: 'Here', name: 'Things here', things: this.here() },
    { label: 'Carrying', name: 'Inventory', things: this.carried() },
  ]);
  /** A turn closes the choice, or it would be open again on coming back to its thing. */
  protected readonly chosenId = linkedSignal({
    source: this.turn,
    computation: (): string | null => null,
  });
  protected readonly choice = computed(() => {
    const thing = [...this.carried(), ...this.here()].find(({ id }) => id === this.chosenId());
    if (!thing) return undefined;
    // A topic's name is label enough only under a heading that says what it is.
    const topics = thing.taps.filter(({ isTopic }) => isTopic).length;
    const asks = topics > 0 && topics === thing.taps.length - 1;
    const taps = thing.taps.map(({ label, line, isTopic }) => ({
      line,
      label: isTopic && !asks ? `Ask about ${label}` : label,
    }));
    return { name: thing.name, asks, taps };
  });

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly firstVerb = viewChild<ElementRef<HTMLElement>>('verbButton');

  constructor() {
    afterRenderEffect(() => this.firstVerb()?.nativeElement.focus());
    const newest = computed(() => this.carried().at(-1)?.id);
    afterRenderEffect(() => {
      const shelf = this.host.querySelector('[aria-label=Inventory] .things');
      if (newest() && shelf) shelf.scrollLeft = shelf.scrollWidth;
    });
  }

  protected close(command?: string): void {
    this.chosenId.set(null);
    this.host.focus({ preventScroll: true });
    if (command) this.commanded.emit(command.toLowerCase());
  }
}
