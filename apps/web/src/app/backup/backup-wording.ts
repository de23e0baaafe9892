import { inject, Injectable } from '@angular/core';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import type { Round } from '@engine/guessing/round';
import type { Omission } from '@engine/saves/backup';
import { adventureResults } from '@engine/saves/daily-adventures';
import type { Import } from '@engine/saves/import';
import { type Device, KINDS, saveOf, savesOf } from '@engine/saves/kinds';
import type { Item } from '@engine/saves/merger';
import { progressOf, roundsUnderWay } from '@engine/saves/progress';
import { Stories } from '../adventure/stories/stories';
import { Lists } from '../core/words/lists';
import { activityNames } from '../lists/wording';
import { formatList, shortDate } from '../ui/format';
import { type Counted, countOf } from '../core/saves/counts';

/** What an export and an import say of themselves. */
@Injectable({ providedIn: 'root' })
export class BackupWording {
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);

  ofExport(file: string, omissions: readonly Omission[]): string {
    const names: Record<Omission, string> = {
      drafts: $localize`Unsaved lists`,
      pupil: $localize`Your name or nickname`,
      unreadable: $localize`Saves that can’t be opened any more`,
    };
    const omitted = formatList(omissions.map((omission) => names[omission]));
    return sentences(
      $localize`Exported as ${file}:file:. Look in your downloads.`,
      omitted && $localize`Not in the file: ${omitted}:things:.`,
    );
  }

  ofImport(before: Device, after: Device, merged: Import): string {
    const namesOf = (items: readonly Item[]): string[] => [
      ...new Set(items.map((item) => this.nameOf(item))),
    ];
    const added = formatList([...countsOfNew(before, after), ...namesOf(merged.added)]);
    const replaced = formatList(namesOf(merged.replaced));
    const leftOut = formatList(namesOf(merged.leftOut).sort());
    return sentences(
      added
        ? $localize`Imported. New here: ${added}:things:.`
        : $localize`Imported. It added no games, word lists or stories.`,
      replaced && $localize`Replaced, since the backup had got further: ${replaced}:things:.`,
      leftOut && $localize`Left out, since this browser has its own: ${leftOut}:things:.`,
    );
  }

  private nameOf(item: Item): string {
    const activities: Partial<Record<string, string>> = {
      ...activityNames(),
      adventure: $localize`Adventure`,
    };
    const game = 'game' in item ? (activities[item.game] ?? item.game) : '';
    const id = 'id' in item ? item.id : '';
    const [list, story] = [this.lists.find(id)?.name ?? id, this.stories.find(id)?.title ?? id];
    switch (item.kind) {
      case 'list':
        return `${$localize`The word list`} (${list})`;
      case 'story':
        return `${$localize`The story’s text`} (${story})`;
      case 'adventure':
        return `${$localize`Adventure`} (${story})`;
      case 'practice':
        return `${$localize`Practice`} (${list})`;
      case 'match':
        return `${$localize`Team game`} (${list})`;
      case 'playthrough':
        return `${game} (${list})`;
      case 'round':
        return `${game} (${modeOf(item.game, item.round)})`;
      case 'hand-in':
        return `${$localize`Hand-ins for ${list}:list:`} (${item.pupil})`;
      case 'class':
        return `${$localize`:at school|:Class`} (${item.name})`;
      case 'group':
        return `${$localize`Sending results to the server`} (${item.name})`;
      case 'friends':
        return $localize`Friends`;
      case 'settings':
        return `${$localize`Settings`} (${game})`;
      case 'words-language':
        return $localize`Language of the words`;
      case 'reading':
        return $localize`:A setting\: a plain font, more spacing and larger type:Easier reading`;
      case 'page-language':
        return $localize`Page language`;
    }
  }
}

function sentences(...all: string[]): string {
  return all.filter(Boolean).join(' ');
}

function modeOf(game: string, { kind, date }: Pick<Round, 'kind' | 'date'>): string {
  if (date && game === 'adventure') return $localize`Story of ${shortDate(date)}:date:`;
  if (date) return $localize`Daily of ${shortDate(date)}:date:`;
  if (kind === 'challenge') return $localize`A friend’s word`;
  return kind === 'evil' ? $localize`Evil` : $localize`Free play`;
}

function countsOfNew(before: Device, after: Device): string[] {
  const had = holdingsOf(before);
  return [...holdingsOf(after)].flatMap(([things, names]) => {
    const known = new Set(had.get(things));
    const count = names.filter((name) => !known.has(name)).length;
    return count > 0 ? countOf(things, count) : [];
  });
}

/** Each thing under a name that tells it from all others of its kind. */
function holdingsOf(device: Device): Map<Counted, string[]> {
  const games = Object.values(GUESSING_GAMES).map((rules) => progressOf(device, rules, 0));
  return new Map([
    [
      'results',
      [
        ...games.flatMap(({ rules, results }) => results.map(({ id }) => rules.id + id)),
        ...adventureResults(device).map(({ date }) => `adventure ${date}`),
      ],
    ],
    [
      'rounds',
      roundsUnderWay(games).map(({ name, round }) => `${name} ${round.id} ${round.guesses.length}`),
    ],
    ['lists', (saveOf(device, KINDS.lists) ?? []).map(({ id }) => id)],
    ['stories', (saveOf(device, KINDS.stories) ?? []).map(({ id }) => id)],
    [
      'handIns',
      savesOf(device, KINDS.classResults).flatMap(([save, { handIns }]) =>
        handIns.map(({ pass }) => save + pass),
      ),
    ],
  ]);
}
