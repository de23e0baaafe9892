export const EXIT = { success: 0, badInput: 1, wrongCall: 2 } as const;

/** Ends a command with a message for the user. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitStatus: number = EXIT.badInput,
  ) {
    super(message);
  }
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return (Object(error) as { code?: string }).code ?? '';
}

export function messageOf(error: unknown): string {
  return (Object(error) as { message?: string }).message ?? String(error);
}
