import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router } from '@angular/router';
import { nameKey } from '@engine/lists/names';
import type { Changes } from '@engine/saves/kinds';
import {
  addPlayer,
  type AllSaves,
  playerNamed,
  playingIn,
  removePlayers,
  renamePlayer,
  withChanges,
} from '@engine/saves/players';
import { MAX_PUPIL_NAME_LENGTH, tidyPupilName } from '@engine/teaching/results/typed';
import { Library } from '../core/saves/library';
import { newId } from '../core/saves/new-id';
import { type NamedPlayer, Players } from '../core/saves/players';
import { Saves } from '../core/saves/saves';
import { Announcer } from '../ui/announcer';
import { Confirm } from '../ui/confirm';
import { NameButtons } from '../ui/name-buttons';
import { TopBar } from '../ui/top-bar';
import { Verbatim } from '../ui/verbatim';

/** `#/players` changes who is playing, and adds, renames and removes players. */
@Component({
  selector: 'app-players-page',
  imports: [FormsModule, NameButtons, TopBar, Verbatim],
  templateUrl: './players-page.html',
  styles: `
    form .row {
      align-items: end;
    }

    .field {
      flex-basis: 10rem;
    }

    summary {
      padding-block: var(--space-3);
      font-weight: 600;
      cursor: pointer;
    }
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayersPage {
  protected readonly players = inject(Players);
  private readonly library = inject(Library);
  private readonly saves = inject(Saves);
  private readonly router = inject(Router);
  private readonly confirm = inject(Confirm);
  private readonly announcer = inject(Announcer);

  protected readonly maxLength = MAX_PUPIL_NAME_LENGTH;
  protected readonly sorted = computed(() =>
    [...this.players.all()].sort((a, b) => a.label.localeCompare(b.label)),
  );
  protected readonly isUnnamed = computed(
    () => !this.players.areSeveral() && !this.players.all()[0]?.name,
  );
  protected readonly ownName = signal('');
  protected readonly newName = signal('');
  protected readonly problem = signal('');

  /** Back to the game that the last player was at, as the new player has it. */
  protected choose({ folder }: NamedPlayer): void {
    const before = this.router.lastSuccessfulNavigation()?.previousNavigation?.finalUrl?.toString();
    this.players.choose(folder);
    const isPersonal = before && !/^\/(?:players|class)/.test(before);
    void this.router.navigateByUrl(isPersonal ? before : '/', { replaceUrl: true });
  }

  protected boxLabel({ label }: NamedPlayer): string {
    return $localize`The name of ${label}:name:`;
  }

  protected add(): void {
    const name = tidyPupilName(this.newName());
    const own = this.isUnnamed() ? tidyPupilName(this.ownName()) : undefined;
    if (!this.isFree(name, nameKey(name) === nameKey(own ?? ''))) return;
    const isAdded = this.change((all) => {
      const named: Changes =
        own === undefined
          ? new Map<string, unknown>()
          : renamePlayer(all, playingIn(all), own, newId());
      const { changes } = addPlayer(withChanges(all, named), { id: newId(), name }, newId());
      return new Map([...named, ...changes]);
    });
    if (!isAdded) return;
    this.newName.set('');
    this.announcer.say($localize`${name}:name: is added.`);
  }

  protected rename({ folder, label }: NamedPlayer, box: HTMLInputElement): void {
    const name = tidyPupilName(box.value);
    const isRenamed =
      (nameKey(name) === nameKey(label) || this.isFree(name)) &&
      this.change((all) => renamePlayer(all, folder, name, newId()));
    box.value = isRenamed ? name : label;
  }

  protected async remove({ folder, label }: NamedPlayer, main: HTMLElement): Promise<void> {
    const isSure = await this.confirm.ask({
      question: $localize`Remove “${label}:name:”?`,
      detail: $localize`Their games, streaks and practice will be deleted from this browser, with any results that their teacher hasn’t collected. This can’t be undone.`,
      yes: $localize`Remove`,
    });
    const keys = [...this.saves.keys(), ...this.saves.sizes().keys()];
    if (isSure && this.change((all) => removePlayers(all, [folder], keys))) main.focus();
  }

  /** Says why, if it isn't. */
  private isFree(name: string, isTaken = false): boolean {
    if (!name) this.problem.set($localize`Type a name first.`);
    else if (isTaken || playerNamed(this.library.readAll(), name))
      this.problem.set($localize`A player is called “${name}:name:” already. Choose another name.`);
    else return true;
    return false;
  }

  private change(changesTo: (all: AllSaves) => Changes): boolean {
    const isSaved = this.library.changeAll(changesTo);
    this.problem.set(
      isSaved ? '' : $localize`Nothing was changed: this browser’s storage is full or blocked.`,
    );
    return isSaved;
  }
}
