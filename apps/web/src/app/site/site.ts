import { DOCUMENT, inject, InjectionToken } from '@angular/core';
import { SITE_SETTINGS_ID, type SiteSettings } from '@engine/site';

// The development server serves index.html as it is written, with no settings in it.
const DEFAULTS: SiteSettings = { api: 'api/', lists: [], stories: [] };

export const SITE = new InjectionToken<SiteSettings>('site settings', {
  factory: () => {
    const text = inject(DOCUMENT).getElementById(SITE_SETTINGS_ID)?.textContent ?? '{}';
    return { ...DEFAULTS, ...(JSON.parse(text) as Partial<SiteSettings>) };
  },
});
