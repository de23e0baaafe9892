const TO_THE_ORK = ['w', 'w', 'w', 'n', 'n'];

export const SHORE_DEATH = [...TO_THE_ORK, 'n'];

export const SHORE_WIN = [
  ...['e', 't key', 't shell', 'w', 'w', 'w', 'w', 'u key', 't horn', 'n', 'n', 'u horn'],
  ...['n', 'u shell', 't cleaver', 'e', 'u cleaver', 'e', 'n', 'u ember'],
];

/** Stands where the word of a lock goes, since each game draws its own. */
export const LOCK_ANSWER = 'u ?';

export const HOARD_WIN = [
  ...['w', 't red herring', 'w', 't oat', 'n', 't wooden B', 'e', 'e', 'e', 's', 'u wooden B'],
  ...['e', 'u red herring', 'w', 'w', 'n', 'n', 'u brass L', 's', 'e', 's', 'e', 'n', 'u ladder'],
  ...['s', 'w', 'n', 'u mirror', 'w', 'n', 'n', 'u gold coin', LOCK_ANSWER, 'n'],
  ...['w', 't thorn', 'w', 't glue pot', 'e', 'e', 'e', 'n', 'u mirror', 'e', 't bar of soap'],
  ...['w', 'w', 'w', 'u glue pot', 'e', 'e', 's', 'u thorn', 'u crowbar', 'e', 'u mirror'],
  ...['w', 'w', 'n', 'u sack', 'n', 'w', 'u mirror', 'e', 'n', 'u blue pencil', 'u star', 'n'],
  ...['e', 'u blue pencil', 'u silver S', 'u silver S', 'n', 'w', 'u blue pencil', 'n'],
  ...[LOCK_ANSWER, 'n', 'u sword', 'u sword'],
];
