import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  model,
  signal,
} from '@angular/core';
import { setList } from '@engine/saves/task';
import { OWN_PREFIX } from '@engine/site';
import type { Task } from '@engine/task';
import type { Source } from '@engine/teaching/practice/source';
import { Library } from '../core/saves/library';
import { injectListedWords } from '../core/words/listed-words';
import { LanguageField } from './language-field';
import { TaskMenus } from './task-menus';

/** Sets a list's step and prompt. An own list keeps them for next time. */
@Component({
  selector: 'app-task-picker',
  imports: [LanguageField, TaskMenus],
  templateUrl: './task-picker.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TaskPicker {
  /** The list's id. */
  readonly list = input.required<string>();
  /** The choice holds here even where it can't be stored. */
  readonly task = model<Task>();

  private readonly library = inject(Library);
  private readonly listed = injectListedWords(this.list);

  protected readonly isOwn = computed(() => this.list().startsWith(OWN_PREFIX));
  protected readonly language = computed(() => this.listed.summary()?.language ?? null);
  protected readonly source = computed((): Source => {
    const { clueLanguage } = this.listed.summary() ?? {};
    return { entries: this.listed.entries(), language: this.language(), clueLanguage };
  });
  protected readonly isLanguageChosen = signal(false);
  protected readonly isUnsaved = signal(false);
  protected readonly isLanguageUnsaved = signal(false);

  protected chooseLanguage(tag: string | null): void {
    const setting = { language: tag ?? undefined };
    this.isLanguageChosen.set(true);
    this.isLanguageUnsaved.set(!this.library.change((all) => setList(all, this.list(), setting)));
  }

  protected choose(task: Task | undefined): void {
    this.task.set(task);
    if (this.isOwn())
      this.isUnsaved.set(!this.library.change((device) => setList(device, this.list(), { task })));
  }
}
