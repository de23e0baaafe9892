// Swagger UI's package reports each install to a third party, so it is only a development
// dependency, and the few files that /api/docs needs are shipped as copies.

import { copyFile, cp, rm } from 'node:fs/promises';
import path from 'node:path';

const FOLDER = 'dist/api-viewer';
const SWAGGER_UI = 'node_modules/swagger-ui-dist';
const SWAGGER_UI_FILES = [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'favicon-32x32.png',
  'LICENSE',
  'NOTICE',
];

export async function buildApiViewer(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await cp('server/api/viewer', FOLDER, { recursive: true });
  await copyFile('apps/web/src/styles/tokens.css', path.join(FOLDER, 'tokens.css'));
  for (const name of SWAGGER_UI_FILES) {
    await copyFile(path.join(SWAGGER_UI, name), path.join(FOLDER, name));
  }
}
