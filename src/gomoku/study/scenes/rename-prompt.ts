import { InputError } from '../../../core/errors';
import { t } from '../../../core/language';
import type { SceneStack } from '../../../core/scene/scene-stack';
import { TextPrompt } from '../../../core/widgets/text-prompt';
import type { Board } from '../documents/shelf';

/** Renaming a study does not rename its file. */
export function renamePrompt(stack: SceneStack, board: Board, renamed?: () => void): TextPrompt {
  return new TextPrompt(stack, t`The study's name`, board.play.state.name ?? '', (name) => {
    if (name === '') throw new InputError(t`Type a name, or press Esc.`);
    board.carryOut({ move: { type: 'rename', name } });
    renamed?.();
  });
}
