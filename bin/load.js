// Runs the TypeScript in src/ without a build step. tsx takes 200 ms to start, so each entry is
// bundled once into the user's cache, with V8's compiled code; tsx serves where that cannot be.
const { createRequire } = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');
const envPaths = require('env-paths');
const { canWrite, openCache, writeCache } = require('./cache');

const root = dirname(__dirname);
const sources = join(root, 'src');

/** Returns the exports of src/ENTRY.ts. */
module.exports = function load(entry) {
  const source = join(sources, `${entry}.ts`);
  const cache = join(envPaths('games', { suffix: '' }).cache, `${entry}.${hash(root)}`);
  let chunks = openCache(cache, root) ?? (canWrite(cache) && build(cache, source));
  if (!chunks) return require('tsx/cjs/api').require(source, __filename);

  const requirePackage = createRequire(source);
  const modules = new Map();
  const requireChunk = (name) => {
    if (!chunks.has(name)) return requirePackage(name);
    if (!modules.has(name)) {
      const { code, compiled } = chunks.get(name) ?? (chunks = build(cache, source)).get(name);
      const run = compile(code.toString(), compiled).runInThisContext();
      modules.set(name, run(requireChunk, sources));
    }
    return modules.get(name);
  };
  return requireChunk(`./${entry}.ts`);
};

/** Tells installations apart. Two that collide only rebuild each other's cache. */
function hash(text) {
  const number = [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) >>> 0, 0);
  return number.toString(36);
}

function build(cache, source) {
  const started = Date.now();
  const { chunks: texts, files } = require('./bundle')(root, source);
  const chunks = new Map(
    texts.map(({ name, code }) => [
      name,
      { code: Buffer.from(code), compiled: compileWhole(code).createCachedData() },
    ]),
  );
  writeCache(cache, root, { chunks, files, started });
  return chunks;
}

/** V8 would leave each function until it is first called, and so out of the cache. */
function compileWhole(code) {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  try {
    return compile(code);
  } finally {
    setFlagsFromString('--lazy');
  }
}

function compile(code, cachedData) {
  return new Script(code, { filename: 'games-bundle.js', cachedData });
}
