import { readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

// No .html: people edit index.html by hand, and a compressed copy would hide their edit.
const COMPRESSIBLE = /\.(css|js|json|svg|tsv|txt)$/;

/** Two more copies of every word would swell the package, so `serve` compresses these itself. */
const DATA = /^data[\\/]/;

type Ending = 'br' | 'gz';

const ENCODERS: Record<Ending, (bytes: Buffer) => Promise<Buffer>> = {
  br: (bytes) =>
    promisify(brotliCompress)(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY },
    }),
  gz: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};

/** Writes `NAME.br` and `NAME.gz` beside each of the page's own text files that they make smaller. */
export async function precompress(
  folder: string,
  endings: readonly Ending[] = ['br', 'gz'],
): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  const compress = async (file: string, ending: Ending): Promise<void> => {
    const bytes = await readFile(file);
    const compressed = await ENCODERS[ending](bytes);
    if (compressed.length < bytes.length) await writeFile(`${file}.${ending}`, compressed);
  };
  const files = names
    .filter((name) => COMPRESSIBLE.test(name) && !DATA.test(name))
    .map((name) => `${folder}/${name}`);
  await Promise.all(files.flatMap((file) => endings.map((ending) => compress(file, ending))));
}
