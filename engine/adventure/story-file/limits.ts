// Apart from faults.ts, which would bring its spelling library into the page's first download.

export const MAX_STORY_BYTES = 1024 * 1024;
export const TOO_LARGE = 'A story file can be 1 MB at most.';
