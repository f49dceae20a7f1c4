import type { Line } from '../../core/draw/lines';
import { BAD, GOOD, MUTED } from '../../core/draw/palette';
import type { Host } from '../../core/game/host';
import { t } from '../../core/language';
import type { Job } from '../../core/scene/scene';
import { isWalled } from '../rules/tray';
import { optimumQuestion } from '../solver/plan';
import type { Klotski, Plan, SearchProgress } from '../types';
import { mistakeIn } from '../view/words';

/** Solves whatever layout an editor holds. */
export class EditorSolver {
  private latest: { readonly layout: string; readonly answer: Plan | SearchProgress } | undefined;

  job(host: Host<Klotski>, layout: string): Job | undefined {
    const question = optimumQuestion(layout, this.answerFor(layout));
    return question && host.job(question, (answer) => (this.latest = { layout, answer }));
  }

  verdict(layout: string): Line {
    if (mistakeIn(layout) !== undefined)
      return [[isWalled(layout) ? t`Target can't hold goal` : t`No gap to move into`, BAD]];
    const known = this.answerFor(layout);
    if (!known) return [[t`Solving...`, MUTED]];
    if (!('slides' in known))
      return [
        [
          known.gaveUp
            ? t`Too hard: ${known.atLeast} or more`
            : t`Solving: ${known.atLeast} or more`,
          MUTED,
        ],
      ];
    return [
      known.slides
        ? [t`Solvable in ${known.slides.length} {move|moves}`, GOOD]
        : [t`Unsolvable`, BAD],
    ];
  }

  private answerFor(layout: string): Plan | SearchProgress | undefined {
    return this.latest?.layout === layout ? this.latest.answer : undefined;
  }
}
