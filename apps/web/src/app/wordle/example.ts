export const EXAMPLE = { target: 'science', guess: 'computer' } as const;
