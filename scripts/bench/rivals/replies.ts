import { randomItem } from '@engine/random';
import type { WordReply } from '@server/api/schemas';
import { readBuiltInList } from '../../../apps/cli/content/lists';

const { id, words } = await readBuiltInList('.');
const replies = words.map((word) => ({ ...word, list: id }));

export function randomReply(): WordReply | undefined {
  return randomItem(replies, Math.random);
}
