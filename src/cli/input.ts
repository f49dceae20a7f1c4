import { InputError } from '../core/errors';
import { causeOf, MEBIBYTE, readText, tooLarge } from '../storage/files';

const LARGEST_INPUT = 16 * MEBIBYTE;

/** Reads a file named on the command line, or standard input for `-`. */
export async function readInput(name: string): Promise<string> {
  try {
    return name === '-' ? await readStandardInput() : readText(name, LARGEST_INPUT);
  } catch (error) {
    throw new InputError(
      `Cannot read ${name === '-' ? 'standard input' : name}: ${causeOf(error)}.`,
    );
  }
}

async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((total += chunk.length) > LARGEST_INPUT) throw tooLarge(LARGEST_INPUT);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
