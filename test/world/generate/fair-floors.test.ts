import { range } from '../../../src/core/range';
import { EXPEDITION_3 } from '../../../src/world/editions/expedition/rules-3';
import { deepestOf } from '../../../src/world/editions/tables';
import { generateFloor } from '../../../src/world/generate/floor';
import { regionsAt } from '../../../src/world/generate/region-choice';
import { expeditionOptions } from '../../../src/world/rules/options';
import { floorDocument } from '../../../src/world/view/floor-report';
import { faultsOf } from './expedition-floors';

const options = expeditionOptions({ rules: 3 });

test.each(['1', '2', '3', '4', '5'])('under rules 3, every floor of seed %s is fair', (seed) => {
  const faults = range(1, deepestOf(EXPEDITION_3)).flatMap((depth) =>
    regionsAt(options, seed, depth).flatMap((region) =>
      faultsOf(floorDocument(generateFloor(seed, depth, options, region))).map(
        (fault) => `${region}: ${fault}`,
      ),
    ),
  );
  expect(faults).toEqual([]);
});
