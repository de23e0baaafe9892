import { readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';

// No .html: people edit index.html by hand, and a compressed copy would hide their edit.
const COMPRESSIBLE = /\.(css|js|json|svg|tsv|txt)$/;

/** Another copy of every word would swell the package, so `serve` compresses these itself. */
const DATA = /^data[\\/]/;

/**
 * Writes `NAME.br` beside each of the page's own text files that it makes smaller. Brotli is too slow
 * to leave to `serve`, and gzip is not.
 */
export async function precompress(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  const compress = async (file: string): Promise<void> => {
    const bytes = await readFile(file);
    const compressed = await promisify(brotliCompress)(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY },
    });
    if (compressed.length < bytes.length) await writeFile(`${file}.br`, compressed);
  };
  const files = names.filter((name) => COMPRESSIBLE.test(name) && !DATA.test(name));
  await Promise.all(files.map((name) => compress(`${folder}/${name}`)));
}
