// Changes to the player's stories, each with the story's save.

import { isEditable, type OwnStory } from '../adventure/story-file/own-stories';
import { numbered } from '../phrases';
import { withImported } from './imported';
import { type Changes, type Device, KINDS, saveOf, sessionName } from './kinds';

/** The stories from a file of the same name. Their ids are its id, with or without a number. */
export function namesakesOf(stories: readonly OwnStory[], { id }: OwnStory): OwnStory[] {
  return stories.filter((story) => story.id === id || story.id.replace(/~\d+$/, '') === id);
}

/** An edit keeps the title and most of the lines. */
export function isEditOf(old: OwnStory, story: OwnStory): boolean {
  const linesOf = ({ yaml }: OwnStory): string[] => yaml.split('\n').map((line) => line.trim());
  const [before, after] = [linesOf(old), new Set(linesOf(story))];
  return (
    old.title === story.title &&
    before.filter((line) => after.has(line)).length > before.length * 0.75
  );
}

/** The story with an id that none of the others has. */
export function uniqueStory(others: readonly OwnStory[], story: OwnStory): OwnStory {
  return {
    ...story,
    id: numbered(
      story.id.replace(/~\d+$/, ''),
      '~',
      others.map(({ id }) => id),
    ),
  };
}

/** A new version keeps the save of the story that it replaces. A new story starts afresh. */
export function saveStory(device: Device, story: OwnStory): Changes {
  const stories = saveOf(device, KINDS.stories) ?? [];
  const others = stories.filter(({ id }) => id !== story.id);
  const changes: Changes = new Map([[KINDS.stories.name, [...others, story]]]);
  return others.length < stories.length ? changes : changes.set(sessionName(story.id), undefined);
}

/** A story that has come a second time can be edited if either copy could. */
export function withRightsOf(story: OwnStory, copy: OwnStory): OwnStory {
  const isFreed = story.yaml === copy.yaml && !isEditable(story) && isEditable(copy);
  return isFreed ? { ...story, isPlayOnly: false } : story;
}

/** Keeps a story that was shared, unless its text is here already, as it is for its author. */
export function receiveStory(device: Device, story: OwnStory): { id: string; changes: Changes } {
  const stories = saveOf(device, KINDS.stories) ?? [];
  const copies = stories.filter(({ yaml }) => yaml === story.yaml);
  const known = copies.find(isEditable) ?? copies[0];
  const kept = known ? withRightsOf(known, story) : story;
  return {
    id: kept.id,
    changes: kept === known ? new Map<string, unknown>() : saveStory(device, kept),
  };
}

/** Keeps a story under its id, unless that is here already, perhaps with edits. */
export function keepStory(device: Device, story: OwnStory): Changes {
  const isKept = saveOf(device, KINDS.stories)?.some(({ id }) => id === story.id);
  return isKept ? new Map<string, unknown>() : saveStory(device, story);
}

/** Removes an own story with its save. Of any other story, only the save is there to remove. */
export function removeStory(device: Device, id: string): Changes {
  const stories = saveOf(device, KINDS.stories) ?? [];
  const changes: Changes = new Map([[sessionName(id), undefined]]);
  if (saveOf(device, KINDS.bookmark) === id) changes.set(KINDS.bookmark.name, undefined);
  const others = stories.filter((story) => story.id !== id);
  if (others.length < stories.length) changes.set(KINDS.stories.name, others);
  return withImported(device, changes);
}

/**
 * Stores the editor's text, which may have faults. `before` is the text that the edit began from:
 * if another tab has changed that since, both are kept.
 */
export function saveDraft(
  device: Device,
  { id, yaml }: Pick<OwnStory, 'id' | 'yaml'>,
  before: string | null,
): { id: string; changes: Changes } {
  const stories = saveOf(device, KINDS.stories) ?? [];
  const lineOf = (field: string): string | undefined =>
    new RegExp(`^${field}: *['"]?(.+?)['"]? *$`, 'm').exec(yaml)?.[1];
  const draft = {
    id,
    yaml,
    title: lineOf('title') ?? 'Untitled',
    summary: lineOf('summary') ?? '',
  };
  const isContested = stories.some((story) => story.id === id && story.yaml !== before);
  const kept = isContested ? uniqueStory(stories, draft) : draft;
  return { id: kept.id, changes: saveStory(device, kept) };
}
