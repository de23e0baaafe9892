import { settle } from './site';

/** Picks a file with this text for Import. */
export async function pickBackup(text: string, encoding: BufferEncoding = 'utf8') {
  const picker = document.querySelector('input[type=file]')!;
  const file = { size: text.length, arrayBuffer: async () => Buffer.from(text, encoding) };
  Object.defineProperty(picker, 'files', { value: [file], configurable: true });
  picker.dispatchEvent(new Event('change'));
  await settle();
}
