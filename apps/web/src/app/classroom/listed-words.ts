import { computed, inject, type ResourceRef, type Signal } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import type { ListSummary } from '@engine/site';
import type { Word } from '@engine/words/word';
import { problemOf } from '../ui/problem';
import { Lists } from '../words/lists';

export interface ListedWords {
  readonly summary: Signal<ListSummary | undefined>;
  readonly isGone: Signal<boolean>;
  readonly words: ResourceRef<readonly Word[] | undefined>;
  readonly problem: Signal<string | null>;
}

/** The list that a page's address names. It follows edits made in another tab. */
export function injectListedWords(id: Signal<string>): ListedWords {
  const lists = inject(Lists);
  const summary = computed(() => lists.find(id()));
  const words = rxResource({
    params: () => ({ id: id(), summary: summary() }),
    stream: ({ params }) => lists.wordsOf(params.id),
  });
  return { summary, isGone: computed(() => lists.isGone(id())), words, problem: problemOf(words) };
}
