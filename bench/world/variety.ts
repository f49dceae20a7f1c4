import { range } from '../../src/core/range';
import { deepestOf } from '../../src/world/editions/tables';
import { regionsAt } from '../../src/world/generate/region-choice';
import { expeditionOptions } from '../../src/world/rules/options';

import { faultsOf, KINDS, kindsByWay } from '../../test/world/generate/expedition-floors';
import { bundled, median, quantile, show } from '../measure';
import { chosenCount, chosenEdition } from './expedition/scope';

const COMPARED_SEEDS = 300;

type Generator = typeof import('../../src/world/generate/floor');
type Report = typeof import('../../src/world/view/floor-report');
let generateFloor: Generator['generateFloor'];
let floorDocument: Report['floorDocument'];

function floorsOf(seed: string): { [list: string]: { kind: string }[] }[] {
  const edition = chosenEdition();
  const options = expeditionOptions({ rules: edition.rules });
  return range(1, deepestOf(edition)).flatMap((depth) =>
    regionsAt(options, seed, depth).map(
      (region) => floorDocument(generateFloor(seed, depth, options, region)) as never,
    ),
  );
}

/** Whether every floor of the Expedition can be got through, and how little of the game one way down meets. */
export async function variety(): Promise<void> {
  ({ generateFloor } = bundled<Generator>('world/generate/floor'));
  ({ floorDocument } = bundled<Report>('world/view/floor-report'));
  const seeds = range(1, COMPARED_SEEDS).map((seed) => floorsOf(String(seed)));
  for (const list of KINDS) {
    const total = new Set(seeds.flat().flatMap((floor) => floor[list].map(({ kind }) => kind)))
      .size;
    const shares = seeds
      .flatMap((floors) => kindsByWay(floors, list))
      .map((met: number) => Math.round((100 * met) / total));
    show(
      `${list}: ${total} kinds on floors`,
      `a way meets a median of ${median(shares)}%, and at most ${quantile(shares, 1)}%`,
    );
  }
  const proved = chosenCount('SEEDS', 10_000);
  let [floors, faulty] = [0, 0];
  for (let seed = 0; seed < proved; seed++) {
    for (const floor of floorsOf(String(seed))) {
      const faults = faultsOf(floor);
      floors++;
      if (faults.length > 0 && faulty++ < 5)
        show(`seed ${seed}, ${floor.region}`, faults.join('; '));
    }
  }
  show(`${proved} seeds`, `${faulty} of ${floors} floors are faulty`);
}
