import { inject, Injector } from '@angular/core';
import { LATEST_MIGRATION, MIGRATED, MIGRATED_SAVE } from '@engine/saves/migrated';
import { firstValueFrom } from 'rxjs';
import { failOnSilence } from '../../ui/silence';
import { Saves } from './saves';

/** Runs before any page opens a save. What fails, for want of room or a network, is tried next time. */
export async function migrateOnce(): Promise<void> {
  const [saves, injector] = [inject(Saves), inject(Injector)];
  if (saves.keys().length === 0) return;
  const migrated = saves.open(MIGRATED, MIGRATED_SAVE);
  if ((migrated.value() ?? 0) >= LATEST_MIGRATION) return;
  const loaded = await firstValueFrom(failOnSilence(import('./migrations'))).catch(() => undefined);
  if (loaded && injector.get(loaded.Migrations).run()) migrated.update(() => LATEST_MIGRATION);
}
