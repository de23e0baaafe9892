// A request that early.ts makes before the app has started, and leaves for the app to take over.
// It is free of Angular for that reason.

export interface Reply {
  /** 0 when there was no connection. */
  readonly status: number;
  readonly text: string;
}

declare global {
  interface Window {
    headStart?: { readonly url: string; readonly reply: Promise<Reply> };
  }
}

export function startAhead(url: string): void {
  const reply = fetch(url)
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => ({ status: 0, text: '' }));
  window.headStart = { url, reply };
}

/** Gives the reply once only, since the same address brings another word each time. */
export function takeOver(url: string): Promise<Reply> | undefined {
  const { headStart } = window;
  if (headStart?.url !== url) return undefined;
  delete window.headStart;
  return headStart.reply;
}
