import { readFileSync } from 'node:fs';
import path from 'node:path';

export function readVersion(packageFolder: string): string {
  const manifest = readFileSync(path.join(packageFolder, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
