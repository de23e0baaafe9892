// `npm run story-schema` writes the JSON Schema that editors use for story files.

import { writeFile } from 'node:fs/promises';
import { storyJsonSchema } from '@engine/adventure/authoring/schema';
import { format, resolveConfig } from 'prettier';

const FILE = 'adventures/story.schema.json';

const options = { ...(await resolveConfig(FILE)), filepath: FILE };
await writeFile(FILE, await format(JSON.stringify(storyJsonSchema()), options));
