import { computed, type Resource, type Signal } from '@angular/core';
import type { LinkFault } from '@engine/formats/link-code';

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

export function describeLinkFault(fault: LinkFault): string {
  return {
    broken: $localize`This link was cut short or altered. Ask for it to be sent again.`,
    newer: $localize`This link was made by a newer Wordhoard.`,
  }[fault];
}
