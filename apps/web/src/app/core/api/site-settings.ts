import { DOCUMENT, inject, InjectionToken } from '@angular/core';
import { SITE_SETTINGS_ID, type SiteSettings } from '@engine/site';

export const SITE = new InjectionToken<SiteSettings>('site settings', {
  factory: () => readSiteSettings(inject(DOCUMENT)),
});

export function readSiteSettings(page: Document): SiteSettings {
  return JSON.parse(page.getElementById(SITE_SETTINGS_ID)?.textContent ?? '') as SiteSettings;
}
