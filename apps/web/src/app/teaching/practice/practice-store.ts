import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { type FullTask, type Prompt, PROMPTS, type Task } from '@engine/task';
import {
  hasAnswers,
  isAsSet,
  isFirstTry,
  isOver,
  withAnswer,
  withCardBefore,
  withMissedAgain,
} from '@engine/teaching/practice/pass';
import {
  isForAnyone,
  type PassSetup,
  resume,
  startPass,
  usualTask,
  withPass,
  withTask,
} from '@engine/teaching/practice/progress';
import { suitsPrompt } from '@engine/teaching/practice/question';
import {
  type Pass,
  PRACTICE_SAVE,
  practiceName,
  type Progress,
} from '@engine/teaching/practice/saves';
import { PRACTICE_SETTINGS_SAVE } from '@engine/teaching/practice/settings';
import type { Source } from '@engine/teaching/practice/source';
import { bankOf } from '@engine/words/bank';
import { onErrorResumeNext } from 'rxjs';
import { SITE } from '../../core/api/site-settings';
import { newId } from '../../core/saves/new-id';
import { Saves } from '../../core/saves/saves';
import type { StoredValue } from '../../core/saves/stored-value';
import { injectListedWords } from '../../core/words/listed-words';
import { Lists } from '../../core/words/lists';
import { injectAttendance } from '../../results/attendance';
import { Notices } from '../../ui/notices';
import { Today } from '../../ui/today';
import { type CheckedAnswer, Drill, type Turn } from './drill';
import { TrickyWords } from './tricky-words';

/** Practice on the chosen list. The practice page provides it. */
@Injectable()
export class PracticeStore extends Drill {
  private readonly lists = inject(Lists);
  private readonly saves = inject(Saves);
  private readonly notices = inject(Notices);
  private readonly tricky = inject(TrickyWords);
  private readonly isGraded = inject(SITE).isScorm;
  private readonly today = inject(Today).date;
  private readonly settings = this.saves.open('practice.settings', PRACTICE_SETTINGS_SAVE);

  private readonly chosenList = computed(() =>
    this.lists.inPlay(this.settings.value()?.list ?? this.lists.defaultId()),
  );
  private readonly isListGone = computed(() => this.lists.isGone(this.chosenList()));
  readonly list = computed(() => (this.isListGone() ? this.lists.defaultId() : this.chosenList()));
  readonly listed = injectListedWords(this.list);
  readonly source = computed((): Source => {
    const { language = null, clueLanguage } = this.listed.summary() ?? {};
    return { entries: this.listed.entries(), language, clueLanguage };
  });
  readonly isLoaded = computed(() => this.listed.entries().length > 0);

  /** What the teacher has set. */
  readonly set = computed(() => this.listed.summary()?.task);
  /** A built-in list's clues come one at a time. */
  readonly prompts = computed(() =>
    PROMPTS.filter(
      (prompt) =>
        prompt === this.set()?.prompt ||
        prompt === this.pass()?.task?.prompt ||
        (prompt === 'definition' && (!!bankOf(this.list()) || !this.isLoaded())) ||
        suitsPrompt(this.source(), prompt),
    ),
  );

  private readonly saved = computed(() => this.savedFor(this.list()));
  readonly pass = computed(() => this.saved().value()?.pass);
  /** An earlier day's finished pass, until today's is begun. */
  readonly previous = computed(() => this.saved().value()?.previous);
  /** The passes with other tasks. */
  readonly others = computed(
    () =>
      this.saved()
        .value()
        ?.others?.map(({ pass }) => pass) ?? [],
  );
  readonly task = computed(
    () => this.pass()?.task ?? usualTask({ set: this.set(), prompt: this.usualPrompt() }),
    { equal: (one, other) => one.step === other.step && one.prompt === other.prompt },
  );
  /** What counts. A package grades typing, unless another step is set. */
  readonly goal = computed((): Task => {
    const { step = this.isGraded ? 'type' : undefined, prompt } = this.set() ?? {};
    return { step, prompt };
  });
  /** Any other pass is neither handed in nor graded. */
  readonly counts = computed(() => isAsSet(this.task(), this.goal()));
  readonly finishedToday = computed(() => {
    const progress = this.saved().value();
    return (progress ? [progress, ...(progress.others ?? [])] : []).flatMap(({ pass, date }) =>
      isOver(pass) && date === this.today() ? pass : [],
    );
  });

  readonly attendance = injectAttendance(
    this.passId,
    computed(() => {
      const pass = this.pass();
      return !!pass && hasAnswers(pass);
    }),
    computed(() => this.tricky.open().length > 0 || this.others().some(hasAnswers)),
  );

  constructor() {
    super();
    if (!this.lists.find(this.list())) onErrorResumeNext(this.lists.discover()).subscribe();
    effect(() => {
      if (this.isListGone()) untracked(() => this.forgetList());
    });
    effect(() => {
      const source = this.source();
      if (this.isLoaded() && !bankOf(this.list()))
        untracked(() => this.tricky.follow(this.list(), source));
    });
    effect(() => {
      // Not the date: midnight must not take a score off the screen.
      this.pass();
      this.source();
      if (this.isLoaded()) untracked(() => this.catchUp());
    });
  }

  chooseList(list: string | undefined): void {
    this.lists.noteChoice(list);
    this.settings.update((settings) => ({ ...settings, list }));
  }

  /** The pass on show waits until its task is chosen again. */
  chooseTask(change: Task): void {
    const { step, prompt } = this.task();
    const task: FullTask = { step: change.step ?? step, prompt: change.prompt ?? prompt };
    if (task.prompt !== prompt && !this.set()?.prompt)
      this.settings.update((settings) => ({ ...settings, prompt: task.prompt }));
    if (!this.isLoaded()) return;
    this.saved().update((progress) => progress && withTask(progress, task, this.passSetup()));
  }

  turnCard(to: 'next' | 'back'): void {
    this.changePass((pass) =>
      to === 'next' ? withAnswer(pass, { isRight: true }) : withCardBefore(pass),
    );
  }

  retryMissed(): void {
    this.changePass(withMissedAgain);
  }

  /** A second tap, or a stale tab, must not throw away the pass that has just begun. */
  startAgain(): void {
    this.saved().update((progress) =>
      progress && isOver(progress.pass) ? startPass(progress, this.passSetup()) : progress,
    );
  }

  /** For another pupil, who gets none of the last one's passes. */
  startAfresh(): void {
    const seen = this.passId();
    this.saved().update((progress) =>
      progress?.pass.id === seen ? startPass(undefined, this.passSetup()) : progress,
    );
  }

  /** Puts a pass that was kept elsewhere in the place of the one on show. */
  restore(pass: Pass): void {
    this.savedFor(pass.list).update((progress) => withPass(progress, pass, this.today()));
    this.attendance.claim();
    this.goOn();
  }

  protected turnOf(key: string): Omit<Turn, 'seed'> | undefined {
    const source = this.source();
    const entry = source.entries.find((listed) => listed.key === key);
    return entry && { list: this.list(), entry, source, task: this.task() };
  }

  protected record({ turn, question, typed, isRight }: CheckedAnswer): boolean {
    const seen = this.pass();
    const answer = { isRight, typed, prompt: question.prompt, isStandIn: question.isStandIn };
    if (!seen || !this.changePass((pass) => withAnswer(pass, answer))) return false;
    if (!isRight || isFirstTry(seen)) this.tricky.note({ ...turn, isRight });
    return true;
  }

  /** Does nothing if another tab has moved the pass on meanwhile. */
  private changePass(change: (pass: Pass) => Pass): boolean {
    const seen = this.pass();
    if (this.saved().refresh()?.pass !== seen) return false;
    this.saved().update(
      (progress) => progress && withPass(progress, change(progress.pass), this.today()),
    );
    return true;
  }

  private catchUp(): void {
    this.saved().update((progress) => resume(progress, this.passSetup()));
  }

  private forgetList(): void {
    this.chooseList(undefined);
    const name = this.lists.find(this.lists.defaultId())?.name;
    this.notices.show(
      $localize`The list that you chose is no longer here, so these words are from “${name}:list:”.`,
    );
  }

  private usualPrompt(): Prompt {
    const [chosen, prompts] = [this.settings.value()?.prompt, this.prompts()];
    return prompts.find((prompt) => prompt === chosen) ?? prompts[0] ?? 'look';
  }

  private passSetup(): PassSetup {
    const list = this.list();
    const suited = bankOf(list) && this.listed.words().filter(isForAnyone);
    return {
      list,
      keys: this.source().entries.map(({ key }) => key),
      suited: suited?.map(({ word }) => word),
      tricky: this.tricky.due().flatMap((word) => (word.list === list ? word.key : [])),
      set: this.set(),
      prompt: this.usualPrompt(),
      today: this.today(),
      passId: newId(),
      random: Math.random,
      isGraded: this.isGraded,
    };
  }

  private savedFor(list: string): StoredValue<Progress> {
    return this.saves.open(practiceName(list), PRACTICE_SAVE);
  }
}
