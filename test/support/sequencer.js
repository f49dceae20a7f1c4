// Jest starts with the slowest files once it has timed them. In a fresh clone it goes by size instead, which would
// leave the short files that replay long games until last, with the other cores idle.
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW =
  /test[\\/](released|serve|world[\\/]editions)[\\/]|monkey|(save|solve|neural-net|docs)\.test/;

module.exports = class extends Sequencer {
  sort(tests) {
    const sorted = super.sort(tests);
    const isUntimedAndSlow = ({ path, duration }) => duration === undefined && SLOW.test(path);
    return [
      ...sorted.filter(isUntimedAndSlow),
      ...sorted.filter((test) => !isUntimedAndSlow(test)),
    ];
  }
};
