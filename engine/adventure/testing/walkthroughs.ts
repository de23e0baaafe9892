const TO_THE_ORK = ['w', 'w', 'w', 'n', 'n'];

export const SHORE_DEATH = [...TO_THE_ORK, 'n'];

export const SHORE_WIN = [
  ...['e', 't key', 't shell', 'w', 'w', 'w', 'w', 'u key', 't horn', 'n', 'n', 'u horn'],
  ...['n', 'u shell', 't cleaver', 'e', 'u cleaver', 'e', 'n', 'u ember'],
];
