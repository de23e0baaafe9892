// A SCORM 1.2 package is the site's practice page and one list, with a manifest at its root.

import { strFromU8, unzipSync } from 'fflate';
import type { WordList } from '../../words/word';
import { assembleSite, type BuiltSite, PAGE, type SiteFiles } from '../site/site-files';
import { lessonIdOf } from './lesson';
import { packageFiles } from './package-files';

const MANIFEST = 'imsmanifest.xml';
const IDENTIFIER_PREFIX = 'wordhoard-';
/** The most that the standard's schema allows. */
const MAX_TITLE_LENGTH = 200;

/** The list has at most `MAX_LESSON_WORDS` words. */
export function assembleScorm(built: BuiltSite, list: WordList): SiteFiles {
  // A score on any other list must not count.
  const alone = { ...built, offers: { lists: [], stories: [] } };
  const settings = { api: null, start: 'practice', isScorm: true };
  const files = packageFiles(assembleSite(alone, { lists: [list], stories: [] }, settings), list);
  return new Map([[MANIFEST, manifestOf(list, [...files.keys()])], ...files]);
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

/** When a package is replaced, Moodle keeps the grades of an item with the same identifier. */
function manifestOf(list: WordList, files: readonly string[]): string {
  const id = lessonIdOf(list);
  const name = escapeXml([...list.name].slice(0, MAX_TITLE_LENGTH).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${IDENTIFIER_PREFIX}${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="lesson-${id}" identifierref="site" isvisible="true">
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
