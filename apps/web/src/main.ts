import { bootstrapApplication } from '@angular/platform-browser';
import { readSiteSettings } from './app/api/site-settings';
import { App } from './app/app';
import { appConfig } from './app/app.config';

const config = readSiteSettings(document).isScorm
  ? import('./app/scorm/scorm.config').then((m) => m.scormConfig)
  : Promise.resolve(appConfig);

config
  .then((chosen) => bootstrapApplication(App, chosen))
  .catch((error: unknown) => console.error(error));
