import { DOCUMENT, inject, InjectionToken } from '@angular/core';
import type { SiteSettings } from '@engine/site';
import { readSiteSettings } from './document';

export const SITE = new InjectionToken<SiteSettings>('site settings', {
  factory: () => readSiteSettings(inject(DOCUMENT)),
});
