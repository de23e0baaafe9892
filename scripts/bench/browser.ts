import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../../e2e/support/browser';

export function launchBrowser(): Promise<Browser> {
  const found = findBrowser();
  if (!found.ok) throw new Error(found.error);
  return chromium.launch({ executablePath: found.value });
}
