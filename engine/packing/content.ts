import type { Story } from '../adventure/world/story';
import type { ListSummary, SiteSettings, StorySummary } from '../site';
import type { WordList } from '../words/word';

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

export function siteSettingsFor({ lists, stories }: Content): SiteSettings {
  return { api: 'api/', lists: lists.map(summarizeList), stories: stories.map(summarizeStory) };
}
