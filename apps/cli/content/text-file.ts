import { createReadStream } from 'node:fs';
import { codeOf, Failure, messageOf } from '../failure';

export const MEGABYTE = 1024 * 1024;

export const FILE_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you have no permission to read it',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text',
};

/** Reads no further than the limit, so that an endless file is refused as quickly as a large one. */
export async function readTextFile(file: string, maxBytes: number): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    for await (const chunk of createReadStream(file, { end: maxBytes }))
      chunks.push(chunk as Buffer);
    const bytes = Buffer.concat(chunks);
    if (bytes.length > maxBytes) throw new Error(`it is over ${maxBytes / MEGABYTE} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${FILE_CAUSES[codeOf(error)] ?? messageOf(error)}.`);
  }
}
