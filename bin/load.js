// Runs the TypeScript in src/ without a build step. tsx takes 200 ms to start, so each entry is
// bundled once into the user's cache, with V8's compiled code; tsx serves where that cannot be.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');
const envPaths = require('env-paths');

const root = dirname(__dirname);
const sources = join(root, 'src');

/** Returns the exports of src/ENTRY.ts. */
module.exports = function load(entry) {
  const source = join(sources, `${entry}.ts`);
  const cache = join(envPaths('games', { suffix: '' }).cache, `${entry}.${hash(root)}`);
  const script = readCache(cache) ?? writeCache(cache, source);
  if (!script) return require('tsx/cjs/api').require(source, __filename);

  const bundle = { exports: {} };
  script.runInThisContext()(bundle, createRequire(source), sources);
  return bundle.exports;
};

/** Tells installations apart. Two that collide only rebuild each other's cache. */
function hash(text) {
  const number = [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) >>> 0, 0);
  return number.toString(36);
}

/** Changes whenever one of the files does. No tool can set a file's ctime back. */
function stampOf(files) {
  const stamps = files.map((file) => {
    const { ino, size, ctimeMs } = fs.statSync(`${root}/${file}`);
    return `${ino}-${size}-${ctimeMs}`;
  });
  return [root, process.version, ...stamps].join();
}

/** A cache is one file: a line of JSON, the bundle, then V8's code. */
function readCache(cache) {
  try {
    const bytes = fs.readFileSync(cache);
    const start = bytes.indexOf('\n') + 1;
    const { files, stamp, codeBytes, compiledBytes } = JSON.parse(bytes.toString('utf8', 0, start));
    const end = start + codeBytes;
    if (end + compiledBytes !== bytes.length || stamp !== stampOf(files)) return undefined;
    return compile(bytes.toString('utf8', start, end), bytes.subarray(end));
  } catch {
    return undefined;
  }
}

function writeCache(cache, source) {
  const draft = `${cache}.${process.pid}.${require('node:worker_threads').threadId}`;
  try {
    fs.mkdirSync(dirname(cache), { recursive: true, mode: 0o700 });
    fs.writeFileSync(draft, '');
  } catch {
    return undefined;
  }
  const started = Date.now();
  try {
    const { code, files } = require('./bundle')(root, source);
    const script = compileWhole(code);
    const compiled = script.createCachedData();
    const stamp = stampOf(files);
    // A file saved during the build may be in the bundle with its old contents.
    if (files.some((file) => fs.statSync(join(root, file)).ctimeMs >= started)) return script;
    const header = {
      files,
      stamp,
      codeBytes: Buffer.byteLength(code),
      compiledBytes: compiled.length,
    };
    const text = Buffer.from(`${JSON.stringify(header)}\n${code}`);
    fs.writeFileSync(draft, Buffer.concat([text, compiled]));
    fs.renameSync(draft, cache);
    return script;
  } catch {
    return undefined;
  } finally {
    fs.rmSync(draft, { force: true });
  }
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
