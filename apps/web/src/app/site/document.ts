// What the document says about its site. It is free of Angular, so that early.ts can use it.

import { SITE_SETTINGS_ID, type SiteSettings } from '@engine/site';

// The development server serves index.html as it is written, with no settings in it.
const DEFAULTS: SiteSettings = { api: 'api/', lists: [], stories: [] };

export function readSiteSettings(document: Document): SiteSettings {
  const text = document.getElementById(SITE_SETTINGS_ID)?.textContent ?? '{}';
  return { ...DEFAULTS, ...(JSON.parse(text) as Partial<SiteSettings>) };
}

/** Holds the site's folder, since several copies can share an origin. */
export function storagePrefix({ baseURI }: Document): string {
  return `wordhoard:${new URL('.', baseURI).pathname}:`;
}
