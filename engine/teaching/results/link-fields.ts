// Bytes as numbered fields: a number, a length of two bytes, and that many bytes. A reader passes
// over the numbers that it doesn't know, so a record can gain a field without a new version.

const HEAD_BYTES = 3;

/** An empty field is left out. */
export function packFields(fields: readonly (readonly [number, ArrayLike<number>])[]): number[] {
  return fields.flatMap(([number, bytes]) =>
    bytes.length > 0 ? [number, bytes.length >> 8, bytes.length & 0xff, ...Array.from(bytes)] : [],
  );
}

/** Null if a field runs past the end. */
export function unpackFields(bytes: Uint8Array): [number, Uint8Array][] | null {
  const fields: [number, Uint8Array][] = [];
  for (let at = 0; at < bytes.length;) {
    const [number = 0, high = 0, low = 0] = bytes.subarray(at, at + HEAD_BYTES);
    const start = at + HEAD_BYTES;
    at = start + high * 256 + low;
    if (at > bytes.length) return null;
    fields.push([number, bytes.subarray(start, at)]);
  }
  return fields;
}
