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

const VERBS = {
  carried: ['Use', 'Examine', 'Drop'],
  portable: ['Take', 'Examine', 'Use'],
  fixed: ['Examine', 'Use'],
} as const;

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
    const verbs = held ? VERBS.carried : VERBS[thing?.portable ? 'portable' : 'fixed'];
    return thing && { name: thing.name, verbs };
  });

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly firstVerb = viewChild<ElementRef<HTMLElement>>('verbButton');

  constructor() {
    afterRenderEffect(() => this.firstVerb()?.nativeElement.focus());
  }

  protected close(command?: string): void {
    this.chosenId.set(null);
    this.host.focus({ preventScroll: true });
    if (command) this.commanded.emit(command.toLowerCase());
  }
}
