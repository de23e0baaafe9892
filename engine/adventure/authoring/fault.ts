export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** The keys that lead to a place in a story file. */
export type Path = readonly PropertyKey[];

/** A fault whose line has yet to be looked up. */
export interface Flaw {
  readonly path: Path;
  readonly message: string;
}
