import { type WordReply, wordReply } from '@engine/queries/replies';
import { randomItem } from '@engine/random';
import { readBuiltInList } from '../../../apps/cli/content/banks';

const { id, words } = readBuiltInList('.');
export const replies = words.map((word) => wordReply(word, id));

export function randomReply(): WordReply | undefined {
  return randomItem(replies, Math.random);
}
