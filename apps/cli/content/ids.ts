import { Failure } from '../terminal/failure';

/** A list or a story: its id, and what a message calls it. */
interface Claim {
  readonly id: string;
  readonly label: string;
}

/** The id of a list or a story, from its file's name without the ending. */
export function idFrom(stem: string): string {
  return stem.toLowerCase().normalize('NFC');
}

export function refuseClashes(builtIn: readonly Claim[], given: readonly Claim[]): void {
  const owners = new Map(builtIn.map(({ id, label }) => [id, label]));
  for (const { id, label } of given) {
    const owner = owners.get(id);
    if (owner !== undefined) {
      throw new Failure(
        `Cannot use ${label}. Its id, “${id}”, is taken by ${owner}. Rename the file.`,
      );
    }
    owners.set(id, label);
  }
}
