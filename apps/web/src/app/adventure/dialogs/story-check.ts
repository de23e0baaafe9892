import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  resource,
} from '@angular/core';
import { describeFairness, type Report } from '@engine/adventure/proof/report';
import { describeProgress } from '@engine/adventure/proof/search';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import { counted } from '@engine/phrases';
import { problemOf } from '../../ui/problem';
import { Spoken } from '../../ui/spoken';
import { StoryFiles } from '../stories/story-files';

/** Checks a story for as long as it is shown, and reports on it. */
@Component({
  selector: 'app-story-check',
  template: `
    @if (report.isLoading()) {
      <p>Checking it. You can play it without waiting.</p>
      @if (tried(); as states) {
        <p class="aside" aria-live="off">{{ describeProgress(states) }}</p>
      }
    } @else if (problem(); as problem) {
      <p class="problem">{{ problem }}</p>
    }
    @for (line of lines(); track $index) {
      <p>{{ line }}</p>
    }
  `,
  hostDirectives: [Spoken],
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryCheck {
  readonly story = input.required<OwnStory>();

  private readonly files = inject(StoryFiles);
  protected readonly describeProgress = describeProgress;
  protected readonly tried = linkedSignal({ source: this.story, computation: () => 0 });
  protected readonly report = resource({
    params: this.story,
    loader: ({ params, abortSignal }) =>
      this.files.check(params, abortSignal, (states) => this.tried.set(states)),
  });
  protected readonly problem = problemOf(this.report);
  protected readonly lines = computed(() =>
    this.report.hasValue() ? describeReport(this.report.value()) : [],
  );
}

function describeReport(report: Report): string[] {
  const { verdict, rooms, things, solution, isShortest, findings } = report;
  const size = `It has ${counted(rooms, 'room')} and ${counted(things, 'thing')}.`;
  const win = `${isShortest ? 'The shortest win' : 'A win'} takes ${counted(solution.length, 'move')}.`;
  const verdicts = {
    fair: `It is fair: ${describeFairness(report)}`,
    unfair: 'It is not fair.',
    'not proven': 'It is too big to be proved fair.',
  };
  return [`${size} ${solution.length > 0 ? win : ''} ${verdicts[verdict]}`, ...findings];
}
