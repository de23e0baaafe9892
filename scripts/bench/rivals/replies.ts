import { randomItem } from '@engine/random';
import type { WordReply } from '@server/api/schemas';
import { toWordReply } from '@server/api/served-list';
import { readBuiltInList } from '../../../apps/cli/content/banks';

const { id, words } = readBuiltInList('.');
const replies = words.map((word) => toWordReply(word, id));

export function randomReply(): WordReply | undefined {
  return randomItem(replies, Math.random);
}
