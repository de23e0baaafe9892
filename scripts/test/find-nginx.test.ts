import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findNginx } from '../../e2e/support/nginx';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
const file = path.join(folder, 'nginx');
beforeAll(() => writeFileSync(file, ''));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([{ PATH: folder }, { NGINX_BIN: file }])('finds nginx (case %#)', (env) => {
  expect(findNginx(env)).toEqual({ ok: true, value: file });
});

test('says how to get a missing one', () => {
  expect(findNginx({ NGINX_BIN: 'missing', PATH: folder })).toEqual({
    ok: false,
    error: expect.stringMatching(/NGINX_BIN names missing.*apt-get install nginx/),
  });
});
