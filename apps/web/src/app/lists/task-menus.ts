import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { type Prompt, PROMPTS, type Step, STEPS, type Task, taskOf } from '@engine/task';
import type { Source } from '@engine/teaching/practice/source';
import { suitedPrompts } from '@engine/teaching/sharing/suited-prompts';
import { DEFAULT_BANK } from '@engine/words/bank';
import { BankFiles } from '../core/words/bank-files';
import { describeTask } from './task-wording';

/** The steps, and the prompts that suit a list. */
@Component({
  selector: 'app-task-menus',
  imports: [FormsModule],
  templateUrl: './task-menus.html',
  styles: `
    .field {
      flex-basis: 14rem;
    }

    select {
      width: 100%;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TaskMenus {
  readonly source = input.required<Source>();
  readonly task = input<Task>();
  readonly steps = input<readonly Step[]>(STEPS);
  readonly chosen = output<Task | undefined>();

  private readonly banks = inject(BankFiles);
  private readonly dictionary = rxResource({
    params: () => (this.source().language ? undefined : DEFAULT_BANK),
    stream: ({ params }) => this.banks.dictionary(params),
  });
  private readonly suited = computed(() =>
    suitedPrompts(this.source(), this.dictionary.hasValue() ? this.dictionary.value() : undefined),
  );
  private readonly isKnown = computed(
    () => this.source().entries.length > 0 && !this.dictionary.isLoading(),
  );

  readonly needsLanguage = computed(() => this.isKnown() && !this.suited().includes('voice'));

  protected readonly stepLabels: Record<Step, string> = {
    cards: $localize`Look at the cards (easiest)`,
    choose: $localize`Choose among four`,
    build: $localize`Build it from its letters`,
    type: $localize`Type it (hardest)`,
  };
  protected readonly promptLabels: Record<Prompt, string> = {
    definition: $localize`The clue`,
    voice: $localize`The word spoken (dictation)`,
    look: $localize`A short look at the word`,
    reverse: $localize`The word, for its meaning`,
  };
  /** One that was set before an edit stays in the menu, which must show what the link holds. */
  protected readonly prompts = computed(() =>
    PROMPTS.filter((prompt) => this.suited().includes(prompt) || prompt === this.task()?.prompt),
  );
  protected readonly isUnsuited = computed(
    () => this.isKnown() && this.prompts().length > this.suited().length,
  );
  protected readonly told = computed(() => describeTask(this.task() ?? {}));

  protected choose(change: Task): void {
    const { step, prompt } = { ...this.task(), ...change };
    this.chosen.emit(taskOf(step, prompt));
  }
}
