// How long a link can be, in characters. Those of QR codes are for the lowest error correction.

export const MAX_CLASSROOM_LENGTH = 2024;

/** The most that a QR code holds. */
export const MAX_QR_LENGTH = 2953;

/**
 * A code of 109 modules. With its margin, that is the most to which a projector of 720 lines gives
 * six pixels a module, so that its edges outlast scaling, keystone correction and a soft focus.
 */
export const MAX_PROJECTED_LENGTH = 1091;

/** A code of 73 modules, which has those six pixels within the page, at 70% of its height. */
export const MAX_IN_PAGE_LENGTH = 458;

/** A code of 77 modules, which a laptop's camera of 720 lines reads from a tablet at arm's length. */
export const MAX_SCANNED_LENGTH = 520;
