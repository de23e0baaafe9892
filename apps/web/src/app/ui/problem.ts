import { computed, type Resource, type Signal } from '@angular/core';
import type { LinkFault } from '@engine/storage/link-code';

/** A failure whose message is written for the player. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  return $localize`That could not be loaded. Check your connection and try again.`;
}

/** What to tell the player while the resource is in error. */
export function problemOf(resource: Pick<Resource<unknown>, 'error'>): Signal<string | null> {
  return computed(() => (resource.error() ? messageOf(resource.error()) : null));
}

/** Getters, since this module loads before the translations. */
export const LINK_FAULTS: Readonly<Record<LinkFault, string>> = {
  get broken() {
    return $localize`This link was cut short or altered. Ask for it to be sent again.`;
  },
  get newer() {
    return $localize`This link was made by a newer Wordhoard.`;
  },
};
