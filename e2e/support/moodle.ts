import { readFile } from 'node:fs/promises';
import path from 'node:path';
import express from 'express';
import { strFromU8, unzipSync } from 'fflate';
import { moodleApi, type Tracks } from '../../apps/web/testing/moodle';
import { startStaticHost } from './servers';

/** A course with one SCORM activity. `?pupil=ann` opens it for Ann. */
export async function startMoodle(emptyFolder: string) {
  let files: Record<string, Uint8Array> = {};
  let item = '';
  const tracks = new Map<string, Tracks>();
  const asked = new Set<string>();
  const tracksOf = (pupil: string): Tracks => tracks.get(pupil) ?? {};

  const routes = express
    .Router()
    .get('/player', ({ query }, response) => {
      const pupil = String(query['pupil']);
      response.send(playerPage(pupil, tracksOf(pupil)));
    })
    .post('/tracks/:pupil', express.json(), ({ params: { pupil }, body }, response) => {
      tracks.set(pupil, { ...tracksOf(pupil), ...body });
      response.end();
    })
    .use('/package', (request, response) => {
      const name = request.path.slice(1);
      const file = files[name];
      asked.add(name);
      if (file) response.type(path.extname(name)).send(Buffer.from(file));
      else response.sendStatus(404);
    });

  return {
    ...(await startStaticHost(emptyFolder, '', routes)),
    tracksOf,
    names: () => Object.keys(files),
    asked: () => [...asked],
    /** Pupils' tracks outlast a new package only if its item has the same identifier. */
    async upload(zip: string) {
      files = unzipSync(await readFile(zip));
      const identifier = /<item identifier="(.*?)"/.exec(strFromU8(files['imsmanifest.xml']!))![1]!;
      if (identifier !== item) tracks.clear();
      item = identifier;
    },
  };
}

function playerPage(pupil: string, stored: Tracks): string {
  return `<!doctype html>
    <script>
      window.API = (${moodleApi})('${pupil}', ${JSON.stringify(stored)}, (changes) => {
        const request = new XMLHttpRequest();
        request.open('POST', 'tracks/${pupil}', false);
        request.setRequestHeader('Content-Type', 'application/json');
        request.send(JSON.stringify(changes));
      });
    </script>
    <iframe title="Lesson" src="package/index.html"
      style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
}
