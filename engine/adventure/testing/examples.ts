import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storyFrom } from './stories';

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');

export const CLOAK_YAML = read('../../../adventures/examples/cloak.yaml');
export const cloak = storyFrom(CLOAK_YAML, 'cloak');
export const MILL_YAML = read('../../../adventures/examples/mill.yaml');
export const mill = storyFrom(MILL_YAML, 'mill');
export const workshop = storyFrom(read('../fixtures/workshop.yaml'), 'workshop');
