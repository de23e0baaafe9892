import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import type { ThingView } from '@engine/adventure/play/view';
import { Icon } from '../../ui/icon';

interface Action {
  readonly label: string;
  /** Its accessible name, too. */
  readonly command: string;
}

function actionsFor(thing: ThingView, isHeld: boolean, here: readonly ThingView[]): Action[] {
  const { name, portable, topics, container } = thing;
  const plain = (...verbs: string[]): Action[] =>
    verbs.map((label) => ({ label, command: `${label} ${name}` }));
  if (topics.length > 0) {
    return [
      ...plain('Examine'),
      ...topics.map((label) => ({ label, command: `Ask ${name} about ${label}` })),
    ];
  }
  if (isHeld) {
    const open = here.filter((one) => one.container === 'open');
    return [
      ...plain('Use', 'Examine', 'Drop'),
      ...open.map((one) => ({ label: 'Put in', command: `Put ${name} in ${one.name}` })),
    ];
  }
  if (portable) return plain('Take', 'Examine', 'Use');
  return container === 'shut' ? plain('Open', 'Examine') : plain('Examine', 'Use');
}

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
  readonly commanded = output<string>();

  protected readonly shelves = computed(() => [
    { label: 'Here', name: 'Things here', things: this.here() },
    { label: 'Carrying', name: 'Inventory', things: this.carried() },
  ]);
  protected readonly chosenId = signal<string | null>(null);
  protected readonly choice = computed(() => {
    const isChosen = ({ id }: ThingView): boolean => id === this.chosenId();
    const held = this.carried().find(isChosen);
    const thing = held ?? this.here().find(isChosen);
    return (
      thing && {
        name: thing.name,
        asks: thing.topics.length > 0,
        actions: actionsFor(thing, !!held, this.here()),
      }
    );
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
