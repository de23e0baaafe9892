// Where others reach a site that is open here under a local address. Its links start with that.

import * as z from 'zod/mini';
import type { Format } from '../formats/format';

export const ADDRESS = 'address';
export const ADDRESS_SAVE: Format<string> = { version: 1, schema: z.string() };
