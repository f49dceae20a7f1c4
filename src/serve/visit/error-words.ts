import { sep } from 'node:path';
import { ExpectedError } from '../../core/errors';
import { t } from '../../core/language';

/** Rewrites a message that was meant for the computer's owner. A visitor can neither see nor mend the server's folders. */
export function forVisitor(text: string, saveFolder: string): string {
  return text
    .replace(/ --player .*$/, '')
    .replaceAll(saveFolder + sep, '')
    .replaceAll(saveFolder, '.')
    .replace(/players[/\\][\da-f]{20}[/\\]/g, '')
    .replace(t`Make room or mend the folder`, t`Tell the server's operator`);
}

/** What a visitor is told of an error. The details of a bug go only to the log. */
export function errorWords(error: unknown, saveFolder: string): string {
  if (error instanceof ExpectedError) return forVisitor(error.message, saveFolder);
  return (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY'
    ? t`That search needs more memory than this server allows.`
    : t`Something went wrong on the server. Its log has the details.`;
}
