import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import { toLinkCode } from '@engine/formats/link-code';
import { resultCode, smallClass } from '@engine/teaching/classes/testing/classes';
import { toBundles } from '@engine/teaching/results/bundle';
import type { Page } from '@playwright/test';
import { renderSVG } from 'uqr';
import { link, makeClass, pupilsLink, setNewList, takeTurn, termTable } from '../support/classes';
import { button, expectAccessible, shown } from '../support/play';
import { INSECURE_HOST } from '../support/servers';
import { expect, test } from '../support/site';

test.use({ host: 'static', actionTimeout: 20_000 });

/** Long enough for one tablet's results to need several frames. */
const SLIPS: Record<string, string> = {
  Ana: 'typed a whole sentence about her rabbit',
  Ben: 'qwrtz xkcd vbnm plokij uhygt 12345',
  Cem: 'did not know, and said so at length',
  Dev: 'just wiped crumbs off five keys',
};
const [WIDTH, HEIGHT] = [1280, 720];

/** As a cheap camera sees a screen: askew, soft and grey. */
async function filmed(page: Page, svg: string) {
  const luma = await page.evaluate(
    async ([text, width, height]) => {
      const image = new Image(600, 600);
      image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
      await image.decode();
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.fillStyle = '#555';
      context.fillRect(0, 0, width, height);
      context.setTransform(0.98, 0.12, -0.08, 0.94, width / 2, height / 2);
      context.filter = 'blur(1.2px) contrast(60%)';
      context.drawImage(image, -260, -260, 520, 520);
      const { data } = context.getImageData(0, 0, width, height);
      return new TextDecoder().decode(data.filter((_, at) => at % 4 === 0).map((red) => red >> 1));
    },
    [svg, WIDTH, HEIGHT] as const,
  );
  const colour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  return Buffer.concat([Buffer.from('FRAME\n'), Buffer.from(luma).map((half) => half * 2), colour]);
}

/** Every frame that the device's page shows. */
async function codesOn(page: Page) {
  await link(page, 'Hand in to your teacher').press('Enter');
  const code = page.getByRole('img', { name: 'QR code' });
  await expect(code).toBeVisible();
  const parts = /Part \d+ of (\d+)/.exec(await page.getByRole('main').innerText())?.[1] ?? 1;
  const seen = new Set<string>();
  await expect
    .poll(
      async () =>
        seen.add(await code.evaluate((svg) => new XMLSerializer().serializeToString(svg))).size,
      { intervals: [100] },
    )
    .toBe(Number(parts));
  return [...seen];
}

test('the camera reads one device after another, and names what it skips', async ({
  playwright,
  launchOptions,
  baseURL,
  page: tablet,
  newProfile,
}) => {
  test.setTimeout(180_000);
  const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-camera-'));
  const film = path.join(folder, 'film.y4m');
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F1:1 Ip A1:1 C420jpeg\n`);
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [
      ...launchOptions.args!,
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
  });
  try {
    const teacher = await browser.newPage({ baseURL });
    const names = ['Ana', 'Ben', 'Cem', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana', 'Ivo', 'Jo'];
    await teacher.goto('./#/class');
    await makeClass(teacher, 'Otters', names.join('\n'));
    await setNewList(teacher, 'Whole class', 'Week 1', ['because']);
    const phone = await newProfile();
    for (const [page, pupils] of [
      [tablet, names.slice(0, 8)],
      [phone, ['Ivo']],
    ] as const) {
      const address = await pupilsLink(teacher);
      for (const name of pupils) {
        await page.goto(address);
        await takeTurn(page, name, 1, name < 'E' ? { because: `${name} ${SLIPS[name]}` } : {});
      }
      await page.goto(address);
    }
    const fromTablet = await codesOn(tablet);
    expect(fromTablet.length).toBeGreaterThan(1);

    const [foreign] = toBundles([resultCode(smallClass(), 'Zoë', '+++')], 500);
    const bomb = toLinkCode(
      Uint8Array.from([
        3,
        ...Buffer.from('Max'),
        ...deflateSync(Buffer.alloc(150_000)).subarray(2),
      ]),
      3,
    );
    const others = [foreign!.code, foreign!.code.slice(0, -20), bomb]
      .map((code) => `${baseURL}#/class/results/${code}`)
      .concat('https://menu.example/lunch')
      .map((text) => renderSVG(text, { border: 4 }));
    const frames = [];
    for (const svg of [...fromTablet, ...(await codesOn(phone)), ...others])
      frames.push(await filmed(tablet, svg));
    writeFileSync(film, Buffer.concat([header, ...frames]));

    await button(teacher, 'Scan the tablets’ codes').click();
    const dialog = teacher.getByRole('dialog');
    const slowly = { timeout: 60_000 };
    await expect(dialog).toContainText('Added 9 hand-ins.', slowly);
    for (const text of [
      'Skipped Zoë. It is for another class.',
      'Skipped Zoë. It was cut short or altered',
      'Skipped Max. It unpacks to more than a code may hold.',
      'Skipped the code “https://menu.example/lunch…”',
    ])
      await expect(dialog).toContainText(text, slowly);
    await expect(dialog).not.toContainText('already here');

    const track = await dialog
      .locator('video')
      .evaluateHandle(
        (video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]!,
      );
    await button(teacher, 'Stop scanning').click();
    await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended');
    expect((await termTable(teacher)).slice(1).map(([, score]) => score)).toEqual([
      ...Array(4).fill('0/1'),
      ...Array(5).fill('1/1'),
      '–',
    ]);

    await tablet.goto(await pupilsLink(teacher));
    await expect(shown(tablet, 'No results are waiting on this device.')).toBeVisible();
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
});

async function startScanning(page: Page, site: string) {
  await page.goto(`${site}#/class`);
  await makeClass(page, 'Otters', 'Ana');
  await button(page, 'Scan the tablets’ codes').press('Enter');
}

test('without HTTPS, it says what to do instead', async ({ page, baseURL }) => {
  await startScanning(page, baseURL!.replace('127.0.0.1', INSECURE_HOST));
  await expect(page.getByRole('alert')).toContainText(/starts with https.*paste them here/);
  await expectAccessible(page);
});

for (const [fault, message] of [
  ['NotFoundError', /No camera was found.*paste them here/],
  ['NotAllowedError', /Allow it in the browser’s settings/],
] as const) {
  test(`on a ${fault}, it says what to do instead`, async ({ page }) => {
    // The machine that runs the tests may have a camera.
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, fault);
    await startScanning(page, './');
    await expect(page.getByRole('alert')).toContainText(message);
  });
}
