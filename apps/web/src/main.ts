import { bootstrapApplication } from '@angular/platform-browser';
import { readSiteSettings } from './app/core/api/site-settings';
import { App } from './app/app';
import { appConfig } from './app/app.config';
import { readLanguages } from './app/core/language/languages';
import { translatePage } from './app/core/language/translate-page';

async function start(): Promise<void> {
  await translatePage(readLanguages(document).page);
  const config = readSiteSettings(document).isScorm
    ? (await import('./app/teaching/scorm/scorm.config')).scormConfig
    : appConfig;
  await bootstrapApplication(App, config);
}

start().catch((error: unknown) => console.error(error));
