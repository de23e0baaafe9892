import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  untracked,
  viewChild,
} from '@angular/core';
import type { Pass } from '@engine/teaching/practice/pass';
import { type Elements, interactionElements, passElements } from '@engine/export/scorm/report';
import { fromSuspendData, toSuspendData } from '@engine/export/scorm/suspend-data';
import { writtenOf } from '@engine/words/word';
import { PracticePage } from '../practice/practice-page';
import { PracticeStore } from '../practice/practice-store';
import { Platform } from './platform';

/** Practice that resumes from the platform's record, and reports each answer to it. */
@Component({
  selector: 'app-reported-practice',
  imports: [PracticePage],
  template: `
    <app-practice-page />
    <footer>
      <p role="status" [class]="platform.state() === 'reporting' ? 'aside' : 'problem'">
        @switch (platform.state()) {
          @case ('reporting') {
            <ng-container i18n>Your best score goes to your learning platform.</ng-container>
          }
          @case ('failing') {
            <ng-container i18n
              >Your learning platform did not save your last answer. Check your
              connection.</ng-container
            >
          }
          @case ('reviewing') {
            <ng-container i18n>This is a review, so nothing is reported.</ng-container>
          }
          @case ('absent') {
            <ng-container i18n
              >No learning platform was found. You can practise, but nothing is reported or
              saved.</ng-container
            >
          }
        }
      </p>
    </footer>
  `,
  styles: `
    :host {
      display: contents;
    }

    footer {
      padding: var(--space-2) var(--space-3);
      font-size: var(--text-s);
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportedPractice {
  protected readonly platform = inject(Platform);
  private readonly store = viewChild(PracticeStore);
  private isResumed = false;

  constructor() {
    effect(() => {
      const store = this.store();
      const pass = store?.pass();
      if (!store || !pass) return;
      untracked(() => {
        const kept = this.isResumed ? undefined : this.keptPass(store);
        this.isResumed = true;
        if (kept) store.restore(kept);
        else this.report(store, pass);
      });
    });
  }

  private keptPass(store: PracticeStore): Pass | undefined {
    const list = { id: store.list(), words: store.words() };
    return fromSuspendData(this.platform.get('cmi.suspend_data'), list);
  }

  private report(store: PracticeStore, pass: Pass): void {
    const before = {
      status: this.platform.get('cmi.core.lesson_status'),
      score: this.platform.get('cmi.core.score.raw'),
    };
    const suspended = toSuspendData(pass, { id: store.list(), words: store.words() });
    this.platform.commit(
      { ...passElements(pass, before), 'cmi.suspend_data': suspended },
      this.firstTry(store, pass),
    );
  }

  private firstTry(store: PracticeStore, { results }: Pass): Elements {
    const checked = store.checked();
    const result = results.find(({ word }) => word === checked?.word.word);
    if (!checked || !result || result.isMended !== undefined) return {};
    return interactionElements(Number(this.platform.get('cmi.interactions._count')), {
      ...checked,
      place: store.words().indexOf(checked.word),
      written: writtenOf(checked.word),
    });
  }
}
