import { computed, effect, inject, Injectable, linkedSignal, untracked } from '@angular/core';
import { isSpelledRight } from '@engine/teaching/practice/answer';
import { isOver, type Pass, withMissedAgain } from '@engine/teaching/practice/pass';
import {
  answered,
  type PassSetup,
  PRACTICE_SAVE,
  type Progress,
  resume,
  startPass,
  withPass,
} from '@engine/teaching/practice/progress';
import { PRACTICE_SETTINGS_SAVE, type PracticeSettings } from '@engine/teaching/practice/settings';
import { type Word, writtenOf } from '@engine/words/word';
import { onErrorResumeNext } from 'rxjs';
import { SITE } from '../../core/api/site-settings';
import { newId } from '../../core/saves/new-id';
import { Saves } from '../../core/saves/saves';
import type { StoredValue } from '../../core/saves/stored-value';
import { injectAttendance } from '../../results/attendance';
import { Notices } from '../../ui/notices';
import { Today } from '../../ui/today';
import { injectListedWords } from '../../core/words/listed-words';
import { Lists } from '../../core/words/lists';

export interface CheckedAnswer {
  readonly word: Word;
  readonly typed: string;
  readonly isRight: boolean;
}

/** Practice on the chosen list. The practice page provides it. */
@Injectable()
export class PracticeStore {
  private readonly lists = inject(Lists);
  private readonly saves = inject(Saves);
  private readonly notices = inject(Notices);
  private readonly isGraded = inject(SITE).isScorm;
  private readonly today = inject(Today).date;
  private readonly settings = this.saves.open('practice.settings', PRACTICE_SETTINGS_SAVE);

  private readonly chosenList = computed(() =>
    this.lists.inPlay(this.settings.value()?.list ?? this.lists.defaultId()),
  );
  private readonly isListGone = computed(() => this.lists.isGone(this.chosenList()));
  readonly list = computed(() => (this.isListGone() ? this.lists.defaultId() : this.chosenList()));
  readonly listed = injectListedWords(this.list);
  readonly words = this.listed.words;
  readonly language = computed(() => this.listed.summary()?.language ?? null);
  readonly prompt = computed(() => this.settings.value()?.prompt ?? 'definition');

  private readonly saved = computed(() => this.savedFor(this.list()));
  readonly pass = computed(() => this.saved().value()?.pass);
  /** An earlier day's finished pass, until today's is begun. */
  readonly previous = computed(() => this.saved().value()?.previous);

  private readonly passId = computed(() => this.pass()?.id);
  readonly attendance = injectAttendance(
    this.passId,
    computed(() => !!this.pass()?.results.length),
  );
  private readonly lastAnswer = linkedSignal({
    source: this.passId,
    computation: (): CheckedAnswer | undefined => undefined,
  });
  /** It is counted at once, and stays on show until `goOn`. */
  readonly checked = this.lastAnswer.asReadonly();
  /** The word being asked for, or whose answer is on show. */
  readonly word = computed(
    () => this.checked()?.word ?? this.words().find(({ word }) => word === this.pass()?.queue[0]),
  );

  constructor() {
    if (!this.lists.find(this.list())) onErrorResumeNext(this.lists.discover()).subscribe();
    effect(() => {
      if (this.isListGone()) untracked(() => this.forgetList());
    });
    effect(() => {
      // Not the date: midnight must not take a score off the screen.
      this.pass();
      if (this.words().length > 0) untracked(() => this.catchUp());
    });
  }

  choose(change: PracticeSettings): void {
    this.lists.noteChoice(change.list);
    this.settings.update((settings) => ({ ...settings, ...change }));
  }

  /** Does nothing if another tab has answered this word meanwhile. */
  check(typed: string): void {
    const [word, seen] = [this.word(), this.pass()];
    if (!word || this.checked() || this.saved().refresh()?.pass !== seen) return;
    const isRight = isSpelledRight(typed, writtenOf(word), this.language());
    this.saved().update((progress) => progress && answered(progress, isRight, this.today()));
    this.lastAnswer.set({ word, typed, isRight });
  }

  goOn(): void {
    this.lastAnswer.set(undefined);
  }

  retryMissed(): void {
    this.whenOver((progress) => withPass(progress, withMissedAgain(progress.pass), this.today()));
  }

  startAgain(): void {
    this.whenOver((progress) => startPass(progress, this.passSetup()));
  }

  /** For another pupil, who gets none of the last one's missed words. */
  startAfresh(): void {
    const seen = this.passId();
    this.saved().update((progress) =>
      progress?.pass.id === seen ? startPass(undefined, this.passSetup()) : progress,
    );
  }

  /** Puts a pass that was kept elsewhere in the place of its list's own. */
  restore(pass: Pass): void {
    this.savedFor(pass.list).update((progress) => withPass(progress, pass, this.today()));
    this.attendance.claim();
    this.goOn();
  }

  private catchUp(): void {
    this.saved().update((progress) => resume(progress, this.passSetup()));
  }

  /** A second tap, or a stale tab, must not throw away the pass that has just begun. */
  private whenOver(change: (progress: Progress) => Progress): void {
    this.saved().update((progress) =>
      progress && isOver(progress.pass) ? change(progress) : progress,
    );
  }

  private forgetList(): void {
    this.choose({ list: undefined });
    const name = this.lists.find(this.lists.defaultId())?.name;
    this.notices.show(
      $localize`The list that you chose is no longer here, so these words are from “${name}:list:”.`,
    );
  }

  private passSetup(): PassSetup {
    const [list, words, today] = [this.list(), this.words(), this.today()];
    return { list, words, today, passId: newId(), random: Math.random, isGraded: this.isGraded };
  }

  private savedFor(list: string): StoredValue<Progress> {
    return this.saves.open(`practice.progress.${list}`, PRACTICE_SAVE);
  }
}
