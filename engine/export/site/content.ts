import type { Story } from '../../adventure/world/story';
import type { ListSummary, SiteSettings, StorySummary } from '../../site';
import { BANKS } from '../../words/bank';
import type { WordList } from '../../words/word';

/** What a server or a static site offers to play. */
export interface Content {
  /** The first is the default. */
  readonly lists: readonly WordList[];
  readonly stories: readonly Story[];
}

export function summarizeList({ id, name, language, words }: WordList): ListSummary {
  return { id, name, count: words.length, language };
}

export function summarizeStory({ id, title, summary }: Story): StorySummary {
  return { id, title, summary };
}

/** In the API, a given list takes the place of a built-in one with its id. */
export function servedLists(lists: readonly WordList[]): WordList[] {
  return lists.filter((list) => lists.find(({ id }) => id === list.id) === list);
}

export function siteSettingsFor({ lists, stories }: Content): SiteSettings {
  const served = servedLists(lists);
  const summaries = lists.map((list) => {
    const bank = list.isBuiltIn ? BANKS.find(({ id }) => id === list.id) : undefined;
    const isReplaced = !served.includes(list);
    return {
      ...summarizeList(list),
      id: bank?.list ?? list.id,
      ...(isReplaced && { shipped: true }),
    };
  });
  return { api: 'api/', lists: summaries, stories: stories.map(summarizeStory) };
}
