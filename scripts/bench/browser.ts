import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../../e2e/support/browser';

/** Makes the page about as slow as a modest phone. */
export const CPU_SLOWDOWN = 4;

export function launchBrowser(): Promise<Browser> {
  const found = findBrowser();
  if (!found.ok) throw new Error(found.error);
  return chromium.launch({ executablePath: found.value });
}
