import { DOCUMENT, inject, InjectionToken } from '@angular/core';
import { SITE_SETTINGS_ID, type SiteSettings } from '@engine/site';

export const SITE = new InjectionToken<SiteSettings>('site settings', {
  factory: () =>
    JSON.parse(
      inject(DOCUMENT).getElementById(SITE_SETTINGS_ID)?.textContent ?? '',
    ) as SiteSettings,
});
