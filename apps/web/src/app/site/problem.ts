/** A failure whose message is written for the player. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  return 'That could not be loaded. Check your connection and try again.';
}
