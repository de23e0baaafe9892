import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storyFrom } from './stories';

export const hoard = storyFrom(
  readFileSync(join(__dirname, '../../../adventures/hoard.yaml'), 'utf8'),
  'hoard',
);
