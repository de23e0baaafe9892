// A pass as a platform keeps it, in 4,096 characters. A word is its place in the list, so the
// longest pass fits whatever its words are.

import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { sha1 } from '../site/offline-manifest';
import type { Pass } from '../../teaching/practice/pass';
import { parseJson } from '../../formats/format';
import { fromLinkCode, toLinkCode } from '../../formats/link-code';
import type { WordList } from '../../words/word';

type List = Pick<WordList, 'id' | 'words'>;

const schema = z.object({
  id: z.string(),
  /** Places mean nothing in a list that has changed. */
  fingerprint: z.string(),
  queue: z.array(z.number()),
  /** The word, whether it was right, and whether it was mended. */
  results: z.array(z.tuple([z.number(), z.boolean(), z.nullable(z.boolean())])),
});

/** As a link's code, which has a version and a checksum, and no sign that a platform would escape. */
export function toSuspendData({ id, queue, results }: Pass, list: List): string {
  const placeOf = (word: string): number => list.words.findIndex((one) => one.word === word);
  const kept: z.infer<typeof schema> = {
    id,
    fingerprint: fingerprintOf(list),
    queue: queue.map(placeOf),
    results: results.map(({ word, isRight, isMended }) => [
      placeOf(word),
      isRight,
      isMended ?? null,
    ]),
  };
  return toLinkCode(strToU8(JSON.stringify(kept)));
}

/** Gives nothing for data that is empty, damaged or of another list. */
export function fromSuspendData(text: string, list: List): Pass | undefined {
  const code = fromLinkCode(text);
  const kept = code.ok ? schema.safeParse(parseJson(strFromU8(code.value.bytes))).data : undefined;
  if (kept?.fingerprint !== fingerprintOf(list)) return undefined;
  const wordAt = (place: number): string => list.words[place]?.word ?? '';
  return {
    id: kept.id,
    list: list.id,
    queue: kept.queue.map(wordAt),
    results: kept.results.map(([place, isRight, isMended]) => ({
      word: wordAt(place),
      isRight,
      ...(isMended !== null && { isMended }),
    })),
  };
}

function fingerprintOf({ words }: List): string {
  return sha1(words.map(({ word }) => word).join('\n')).slice(0, 8);
}
