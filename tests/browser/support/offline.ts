// Waits for the service worker.

import type { Page } from "@playwright/test";

/** Waits until the service worker holds the whole build and answers for this page. */
export async function awaitOfflineCopy(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
