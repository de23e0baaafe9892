import { fail, ok, type Result } from '@engine/result';

export const ANY_ANCESTOR = '*';

/** All that a Content-Security-Policy takes as an origin, and nothing that could end its directive. */
const ORIGIN = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:(\d{1,5}|\*))?\/?$/i;

/** The sites that may show the page in a frame, with commas or spaces between them. */
export function parseFrameAncestors(text: string): Result<string[]> {
  const origins = text.match(/[^ ,]+/g) ?? [''];
  const bad = origins.find((origin) => origin !== ANY_ANCESTOR && !ORIGIN.test(origin));
  if (bad === undefined) return ok(origins.map((origin) => origin.replace(/\/$/, '')));
  return fail(
    `Use the origin of the site that shows the page, such as ${exampleFor(bad)}, ` +
      'or "*", in quotes, for any site.',
  );
}

/** People paste the address of a course's page, or leave out the scheme. */
function exampleFor(text: string): string {
  const address = text.includes('://') ? text : `https://${text}`;
  const origin = URL.canParse(address) ? new URL(address).origin : '';
  return ORIGIN.test(origin) && origin.includes('.') ? origin : 'https://learn.school.example';
}
