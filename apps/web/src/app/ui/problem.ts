import { computed, type Resource, type Signal } from '@angular/core';
import type { PackedFault } from '@engine/formats/packed-link';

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

export function describeLinkFault(fault: PackedFault): string {
  return {
    broken: $localize`This link was cut short or altered. Ask for it to be sent again.`,
    'too-large': $localize`This link unpacks to more than a link may hold, so it was not opened.`,
    newer: $localize`This link was made by a newer Wordhoard.`,
  }[fault];
}
