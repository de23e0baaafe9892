// A SCORM 1.2 package is the site without its service worker, and with a manifest at its root.

import { strFromU8, unzipSync } from 'fflate';
import { DATA_FILES } from '../../site';
import { BANKS } from '../../words/bank';
import type { Content } from '../site/content';
import { OFFLINE_MANIFEST, OFFLINE_PAGE, SERVICE_WORKER, sha1 } from '../site/offline-manifest';
import { assembleSite, type BuiltSite, PAGE, type SiteFiles } from '../site/site-files';

const MANIFEST = 'imsmanifest.xml';
const IDENTIFIER_PREFIX = 'wordhoard-';
/** The most that the standard's schema allows. */
const MAX_TITLE_LENGTH = 200;

const ONLY_FOR_A_SITE = new Set([
  OFFLINE_MANIFEST,
  OFFLINE_PAGE,
  SERVICE_WORKER,
  'safety-worker.js',
  'worker-basic.min.js',
  'prerendered-routes.json',
  '.nojekyll',
]);

export interface Lesson {
  /** The route that the package opens on. */
  readonly start: string;
  /** What the platform calls it. */
  readonly title: string;
}

export function assembleScorm(
  built: BuiltSite,
  given: Content,
  { start, title }: Lesson,
): SiteFiles {
  // A score on any other list must not count.
  const alone = { ...built, offers: { lists: [], stories: [] } };
  const site = assembleSite(alone, given, { api: null, start, isScorm: true });
  const otherBanks = BANKS.slice(1).map(({ id }) => DATA_FILES.bankFolder(id));
  const files = [...site].filter(
    ([name]) => !ONLY_FOR_A_SITE.has(name) && !otherBanks.some((folder) => name.startsWith(folder)),
  );
  const names = files.map(([name]) => name);
  return new Map([[MANIFEST, manifestOf(title, names)], ...files]);
}

/** Whether these bytes are a package that Wordhoard made. */
export function isOwnPackage(zip: Uint8Array): boolean {
  try {
    const manifest = unzipSync(zip, { filter: ({ name }) => name === MANIFEST })[MANIFEST];
    return !!manifest && strFromU8(manifest).includes(`<manifest identifier="${IDENTIFIER_PREFIX}`);
  } catch {
    return false;
  }
}

function manifestOf(title: string, files: readonly string[]): string {
  const name = escapeXml([...title].slice(0, MAX_TITLE_LENGTH).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${IDENTIFIER_PREFIX}${sha1(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="lesson" identifierref="site" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
${files.map((file) => `      <file href="${escapeXml(file)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** XML has no way to write most control characters, or half of a surrogate pair. */
function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
