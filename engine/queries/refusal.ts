import { listed } from '../phrases';
import { nearestName } from '../spelling';

/** Why a query gets no answer, in words for whoever sent it. */
export class Refusal extends Error {
  constructor(
    readonly reason: 'invalid' | 'not-found',
    message: string,
  ) {
    super(message);
  }
}

/** A caller's text for use in a message, cut short so that the message stays small. */
export function quoted(text: string): string {
  const characters = [...text];
  return `'${characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text}'`;
}

/** Ends a sentence about an unknown name, with the nearest known one if any is near. */
export function suggestion(name: string, known: Iterable<string>, prefix = ''): string {
  const nearest = nearestName(name, known);
  return nearest ? `: did you mean ${prefix}${nearest}?` : '.';
}

export function unknownId(noun: string, id: string, known: readonly string[]): Refusal {
  const unknown = `There is no ${noun} ${quoted(id)}${suggestion(id, known)}`;
  const advice = known.length > 0 ? `Choose ${listed(known, 'or')}.` : 'There is none at all.';
  return new Refusal('not-found', `${unknown} ${advice}`);
}
