import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MEGABYTE } from '@engine/lists/reader/limits';
import { codeOf, Failure, messageOf } from '../terminal/failure';

export const FILE_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you have no permission to read it',
};

export async function readTextFile(file: string, maxBytes: number): Promise<string> {
  const bytes = await readFileBytes(file, maxBytes);
  if (!isUtf8(bytes)) throw new Failure(`Cannot read ${file}: it is not UTF-8 text.`);
  return new TextDecoder().decode(bytes);
}

/** Reads no further than the limit, so that an endless file is refused as quickly as a large one. */
export async function readFileBytes(file: string, maxBytes: number): Promise<Uint8Array> {
  try {
    const bytes = await buffer(createReadStream(file, { end: maxBytes }));
    if (bytes.length > maxBytes) throw new Error(`it is over ${maxBytes / MEGABYTE} MB`);
    return bytes;
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${FILE_CAUSES[codeOf(error)] ?? messageOf(error)}.`);
  }
}
