import { computed, inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { keyOf } from '@engine/players/folders';
import { kindOf, KINDS, savesOf } from '@engine/saves/kinds';
import { deleteList, playList, saveDraft, shelveLists, withoutDraft } from '@engine/saves/lists';
import { SETTINGS_SAVE } from '@engine/guessing/settings';
import { DRAFTS_SAVE, type ListDraft } from '@engine/lists/drafts';
import { OWN_LISTS_SAVE, type OwnList } from '@engine/lists/own-lists';
import { freeName, tidyName } from '@engine/lists/names';
import { fail, ok, type Result } from '@engine/result';
import { isCopy } from '@engine/lists/copies';
import type { Activity } from '@engine/lists/score';
import { PRACTICE_SETTINGS_SAVE } from '@engine/teaching/practice/settings';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { OWN_PREFIX } from '@engine/site';
import { Library } from '../core/saves/library';
import { newId } from '../core/saves/new-id';
import { Saves } from '../core/saves/saves';
import { Notices } from '../ui/notices';
import { Lists } from '../core/words/lists';

export function newListId(): string {
  return OWN_PREFIX + newId();
}

export interface Refusal {
  readonly text: string;
  readonly isNameTaken: boolean;
}

function takenText({ name, isPutAway }: OwnList): string {
  return isPutAway
    ? $localize`Nothing was saved: a list that you put away is called “${name}:name:”. Choose another name.`
    : $localize`Nothing was saved: you already have a list called “${name}:name:”. Choose another name.`;
}

/** Changes to the player's own lists. */
@Injectable({ providedIn: 'root' })
export class OwnLists {
  private readonly library = inject(Library);
  private readonly saves = inject(Saves);
  private readonly lists = inject(Lists);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);
  private readonly stored = this.saves.open('lists', OWN_LISTS_SAVE);
  private readonly storedDrafts = this.saves.open('lists.drafts', DRAFTS_SAVE);

  readonly all = computed(() => this.stored.value() ?? []);
  readonly drafts = computed(() => this.storedDrafts.value() ?? {});

  find(id: string): OwnList | undefined {
    return this.all().find((list) => list.id === id);
  }

  isSetForClass(id: string): boolean {
    return savesOf(this.library.read(), KINDS.taughtClass).some(([, { assignments }]) =>
      assignments.some(({ source }) => source === id),
    );
  }

  /** Catches up with other tabs, whose storage events may still be on their way. */
  refresh(): void {
    this.stored.refresh();
  }

  /** For a list that was given no name. */
  unnamed(usual = $localize`My words`): string {
    const taken = this.all().map(({ name }) => name);
    return freeName(tidyName(usual), taken);
  }

  /** Saves all of the lists that a draft has become, or none. */
  saveDraft(id: string, lists: readonly OwnList[]): Result<null, Refusal> {
    const changes = saveDraft(this.library.read(), id, lists);
    if (!changes.ok) return fail({ text: takenText(changes.error), isNameTaken: true });
    if (this.library.change(() => changes.value)) return ok(null);
    return fail({
      text: $localize`The list was not saved: this browser’s storage is full or blocked. Shorten it, or make room under Backup.`,
      isNameTaken: false,
    });
  }

  /** Puts lists away or brings them back, and tells whether that was stored. */
  shelve(ids: readonly string[], isPutAway: boolean): boolean {
    if (this.library.changeForEach((device) => shelveLists(device, new Set(ids), isPutAway)))
      return true;
    this.notices.show($localize`Nothing was changed: this browser’s storage is full or blocked.`);
    return false;
  }

  /** Tells whether the list is gone. */
  delete(id: string): boolean {
    if (this.library.changeForEach((device) => deleteList(device, id))) return true;
    this.notices.show(
      $localize`The list was not deleted: this browser’s storage is full or blocked.`,
    );
    return false;
  }

  /** Tells whether storage has it. */
  keepDraft(id: string, draft: ListDraft): boolean {
    return this.storedDrafts.update((drafts) => ({ ...drafts, [id]: draft }));
  }

  dropDraft(id: string): void {
    if (this.library.change((device) => withoutDraft(device, id))) return;
    this.storedDrafts.setInMemory(
      Object.fromEntries(Object.entries(this.drafts()).filter(([owner]) => owner !== id)),
    );
  }

  /** Chooses the list for every activity, and opens one. With no room, it plays all the same. */
  play(list: OwnList, activity: Activity): void {
    // Not through `library.change`, whose word of backups would come before the first question.
    const writes = [...playList(this.library.read(), list)].map(([name, value]) => ({
      key: keyOf(this.saves.folder(), name),
      value,
      format: kindOf(name)?.format,
    }));
    if (!this.saves.writeAll(writes)) this.playUnsaved(list);
    void this.router.navigate([activity]);
  }

  private playUnsaved(list: OwnList): void {
    const here = this.all().find((other) => isCopy(other, list));
    if (!here) {
      this.lists.addForThisVisit(list);
      this.notices.show(
        $localize`“${list.name}:name:” can be played, but was not saved: this browser’s storage is full or blocked.`,
      );
    }
    const { id } = here ?? list;
    for (const game of GAME_IDS) {
      const settings = this.saves.open(`${game}.settings`, SETTINGS_SAVE);
      settings.update((chosen) => ({ ...chosen, list: id }));
    }
    const practice = this.saves.open('practice.settings', PRACTICE_SETTINGS_SAVE);
    practice.update((chosen) => ({ ...chosen, list: id }));
  }
}
