// `npm run translations` brings each file in public/translations/ up to date with the page: it adds
// an empty entry for each new message, and drops those that are gone.

import { existsSync, writeFileSync } from 'node:fs';
import { messagesIn, readTranslations, TRANSLATED, translationsFile } from './files';
import { runTool } from '../tools';

const SITE = '.generated/translations';

const [built] = process.argv.slice(2);
if (!built) await runTool('ng', ['build', '--output-path', SITE]);
const messages = [...messagesIn(built ?? `${SITE}/browser`)].sort(([, a], [, b]) =>
  a < b ? -1 : 1,
);

for (const language of TRANSLATED) {
  const file = translationsFile(language);
  const known = existsSync(file) ? readTranslations(language) : {};
  const bySource = new Map(
    Object.values(known).map(({ source, target }) => [source.trim(), target.trim()]),
  );
  // Reflowing a template changes the spaces around a message, and with them its id.
  const reflowed = (source: string): string => {
    const target = bySource.get(source.trim());
    return target ? source.replace(source.trim(), () => target) : '';
  };
  const entries = messages.map(
    ([id, source]) => [id, { source, target: known[id]?.target ?? reflowed(source) }] as const,
  );
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  const empty = entries.filter(([, { target }]) => target === '').length;
  console.log(`${file}: ${entries.length} messages, ${empty} to translate`);
}
