// Everything stored, as one file. Importing adds to what is here: it never replaces a game that is
// under way, and doing it twice changes nothing.

import * as z from 'zod/mini';
import { ADVENTURE_SAVE } from '../adventure/saves/session';
import { BOOKMARK_SAVE, OWN_STORIES_SAVE } from '../adventure/saves/stories';
import { isUnderWay, type Rules } from '../guessing/game';
import { mergeResults, RESULTS_SAVE } from '../guessing/results';
import type { Round } from '../guessing/round';
import { ROUND_SAVE } from '../guessing/round-save';
import { SETTINGS_SAVE } from '../guessing/settings';
import { GUESSING_GAMES } from '../registry/games';
import { fail, ok, type Result } from '../result';
import { DEALT_SAVE } from '../words/deal';
import { OWN_LISTS_SAVE, withList } from '../lists/own-lists';
import { type Format, parseJson, withVersion, readVersioned } from '../storage/format';

/** The saves whose names fit a pattern. */
export interface SaveKind<T = unknown> {
  readonly names: RegExp;
  readonly format: Format<T>;
  merge(here: T, imported: T): T;
}

export interface Save {
  readonly name: string;
  readonly kind: SaveKind;
  readonly value: unknown;
}

const BACKUP: Format<Record<string, unknown>> = {
  version: 1,
  schema: z.record(z.string(), z.unknown()),
};

const signature = z.object({ app: z.literal('wordhoard') });

function kind<T>(names: RegExp, format: Format<T>, merge: (here: T, imported: T) => T): SaveKind {
  return { names, format, merge };
}

const KINDS: readonly SaveKind[] = [
  ...Object.values(GUESSING_GAMES).map((rules) =>
    kind(new RegExp(`^${rules.id}\\.(free$|daily$|challenge\\.)`), ROUND_SAVE, roundMerger(rules)),
  ),
  kind(/^\w+\.results$/, RESULTS_SAVE, mergeResults),
  kind(/^\w+\.settings$/, SETTINGS_SAVE, (here, imported) => ({ ...here, ...imported })),
  kind(/^\w+\.dealt\./, DEALT_SAVE, (here, imported) => [...new Set([...imported, ...here])]),
  kind(/^lists$/, OWN_LISTS_SAVE, (here, imported) =>
    imported.reduce((lists, list) => withList(lists, list).lists, here),
  ),
  kind(/^adventure\.stories$/, OWN_STORIES_SAVE, (here, imported) => [
    ...here,
    ...imported.filter(({ id }) => !here.some((story) => story.id === id)),
  ]),
  kind(/^adventure\.bookmark$/, BOOKMARK_SAVE, (_, imported) => imported),
  kind(/^adventure\.story\./, ADVENTURE_SAVE, (here, imported) =>
    here.state.turns > 0 ? here : imported,
  ),
];

export function kindOf(name: string): SaveKind | undefined {
  return KINDS.find(({ names }) => names.test(name));
}

export function formatBackup(saves: readonly Save[]): string {
  const versioned = saves.map(
    ({ name, kind, value }) => [name, withVersion(kind.format, value)] as const,
  );
  return JSON.stringify({
    app: 'wordhoard',
    ...withVersion(BACKUP, Object.fromEntries(versioned)),
  });
}

/** All of the file or none of it. */
export function parseBackup(text: string): Result<Save[]> {
  const json = parseJson(text);
  if (!signature.safeParse(json).success)
    return fail('This is not a Wordhoard export, or it was cut short.');
  const backup = readVersioned(BACKUP, json);
  if (!backup.ok) return fail(unreadable(backup.error === 'newer'));
  const saves: Save[] = [];
  for (const [name, versioned] of Object.entries(backup.value)) {
    const kind = kindOf(name);
    if (!kind) return fail(unreadable(true));
    const opened = readVersioned(kind.format, versioned);
    if (!opened.ok) return fail(unreadable(opened.error === 'newer'));
    saves.push({ name, kind, value: opened.value });
  }
  return ok(saves);
}

function unreadable(isNewer: boolean): string {
  return isNewer
    ? 'This export is from a newer Wordhoard. Update this site to open it.'
    : 'This export is damaged. Export it again from the other device.';
}

function roundMerger(rules: Rules): (here: Round, imported: Round) => Round {
  return (here, imported) => {
    if (here.id === imported.id) {
      const isAhead =
        rules.status(imported) !== 'playing' || imported.guesses.length > here.guesses.length;
      return rules.status(here) === 'playing' && isAhead ? imported : here;
    }
    const isLaterDaily = (here.date ?? '') > (imported.date ?? '') && here.guesses.length > 0;
    return isUnderWay(rules, here) || isLaterDaily ? here : imported;
  };
}
