// Selenium is handed each driver and browser, so it never looks for one to download.

import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { Builder, type WebDriver } from 'selenium-webdriver';
import BrowsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import LogInspector from 'selenium-webdriver/bidi/logInspector.js';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { startDisplay } from '../support/display';
import { programPath } from '../support/programs';

const HOST = '127.0.0.1';
const PHONE = { width: 390, height: 664 };
const START_MS = 25_000;
const WEBKIT_STARTS = 3;

/** WebKit's driver can't read the console, so a page keeps its errors from the first call on. */
const TAKE_ERRORS = `
  if (!window.keptErrors) {
    window.keptErrors = [];
    addEventListener('error', ({ message }) => keptErrors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => keptErrors.push(String(reason)));
    console.error = (...parts) => keptErrors.push(parts.join(' '));
  }
  return keptErrors.splice(0);`;

export interface Browser {
  readonly driver: WebDriver;
  /** What was thrown since the last call, or logged as an error, as Angular does with exceptions. */
  takeErrors(): Promise<string[]>;
  stop(): Promise<void>;
}

/** Sends every request that isn't for loopback to this port. */
function proxyAt(port: number) {
  const address = `${HOST}:${port}`;
  return { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: [HOST] };
}

/** geckodriver's own profile turns off updates and telemetry. */
export async function startFirefox(proxyPort: number): Promise<Browser> {
  const options = new firefox.Options()
    .setBinary(programPath('FIREFOX_BIN'))
    .addArguments('-headless')
    .setPreference('intl.accept_languages', 'en')
    .setPreference('network.proxy.allow_bypass', false)
    .setPreference('network.proxy.failover_direct', false)
    .setPreference('network.trr.mode', 5)
    .set('proxy', proxyAt(proxyPort))
    .set('webSocketUrl', true);
  const service = new firefox.ServiceBuilder(programPath('GECKODRIVER_BIN')).build();
  const driver = firefox.Driver.createSession(options, service);

  // Its window can't be as narrow as a phone.
  const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.width, PHONE.height);

  const errors: string[] = [];
  const log = await LogInspector(driver);
  await log.onLog(({ level, text }) => level === 'error' && errors.push(text));
  return { driver, takeErrors: async () => errors.splice(0), stop: () => driver.quit() };
}

/** About once in a hundred starts, WebKit's driver never answers the request for a session. */
export async function startWebKit(proxyPort: number): Promise<Browser> {
  for (let start = 0; start < WEBKIT_STARTS; start++) {
    const browser = await tryWebKit(proxyPort);
    if (browser) return browser;
    console.warn('WebKit’s driver opened no session.');
  }
  throw new Error(`WebKit didn’t start in ${WEBKIT_STARTS} tries.`);
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function tryWebKit(proxyPort: number): Promise<Browser | undefined> {
  const driverPath = programPath('WEBKIT_DRIVER_BIN');
  const display = await startDisplay();

  const port = await findFreePort(HOST);
  const service = spawn(driverPath, [`--host=${HOST}`, `--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: display.name,
      GDK_BACKEND: 'x11',
      LC_ALL: 'C.UTF-8',
      // With no graphics card, drawing through OpenGL is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
  });
  process.once('exit', () => service.kill());

  const url = `http://${HOST}:${port}`;
  await waitForServer(url, START_MS);
  const session = new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({
      browserName: 'MiniBrowser',
      proxy: proxyAt(proxyPort),
    })
    .build();
  const driver = await Promise.race([session, setTimeout(START_MS, undefined, { ref: false })]);
  if (!driver) {
    // The browser ends with its display.
    for (const child of [service, display.server]) child.kill();
    return undefined;
  }
  // The toolbar keeps the window about 450 pixels wide, which is a large phone.
  await driver.manage().window().setRect(PHONE);
  return { driver, takeErrors: () => driver.executeScript(TAKE_ERRORS), stop: () => driver.quit() };
}
