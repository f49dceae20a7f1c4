// Runs the TypeScript in src/ without a build step. tsx takes 200 ms to start, so each entry is bundled once
// into the user's cache, beside the code that V8 compiles for it. Where there can be no cache, tsx runs it.
// So it does under GAMES_DEBUG, since its stack traces name the files and lines of the source.
const { statSync } = require('node:fs');
const { dirname, isAbsolute, join } = require('node:path');
const { Script } = require('node:vm');
const { setImmediate } = require('node:timers');
const cache = require('./cache');

const root = dirname(__dirname);
const sources = join(root, 'src');
const installation = [root, process.version, process.arch].join();

/** A command's compiled code stops growing once this many different uses have added to it. */
const MOST_USES = 24;

/**
 * Returns the exports of src/ENTRY.ts. `args` is the command line that they are about to run, if any, and `part`
 * is the game or the server that it calls.
 * With `saveMemory`, an entry that cannot be cached is bundled at every start, since tsx takes some 40 MB more.
 */
module.exports = function load(entry, { args = [], part, saveMemory = false } = {}) {
  const name = [hash(installation), ...entry.split('/'), part].filter(Boolean).join('-');
  const source = join(sources, `${entry}.ts`);
  const bundle =
    !process.env.GAMES_DEBUG &&
    (readBundle(name) ?? ((cache.isWritable() || saveMemory) && buildBundle(name, entry, part)));
  if (!bundle) return require('tsx/cjs/api').require(source, __filename);

  const requireExternal = (path) =>
    path.endsWith('/blessed-parts') ? loadBlessed() : require(path);
  const bundled = { exports: {} };
  compile(name, bundle, args).runInThisContext()(bundled, requireExternal, sources);
  return bundled.exports;
};

let blessed;

/** blessed needs other settings of esbuild than our own code does, so it has a bundle of its own. */
function loadBlessed() {
  return (blessed ??= module.exports('terminal/blessed-parts'));
}

function readBundle(name) {
  const bundle = cache.read(`${name}.bundle`);
  return bundle && bundle.stamp === stampOf(bundle.files) ? bundle : undefined;
}

function buildBundle(name, entry, part) {
  const started = Date.now();
  const { code, files } = require('./bundle')(root, entry, part);
  const id = require('node:crypto').randomUUID();
  const bundle = { id, files, stamp: stampOf(files), body: Buffer.from(code) };
  // A file that was saved during the build may be in the bundle with its old contents.
  const wasEdited = files.some((file) => {
    const { ctimeMs } = statOf(file);
    return started <= ctimeMs && ctimeMs <= Date.now() + 1;
  });
  cache.sweep(`${name}.code`);
  if (!wasEdited) cache.write(`${name}.bundle`, bundle);
  return bundle;
}

/**
 * V8 compiles a function when it is first called, and its cache holds only what it has compiled. So the cache is
 * taken after the command has started, and again when it is used with other flags. Each command has its own,
 * since reading back code that is never called takes time too.
 */
function compile(name, bundle, args) {
  const words = args.filter((arg) => /^-{0,2}[a-z][a-z-]{0,30}$/.test(arg));
  const command = /^[a-z]{1,20}$/.test(args[0] ?? '') ? args[0] : '';
  const file = `${name}.code-${command}`;
  const found = cache.read(file);
  // V8 would accept the code of any other bundle that has the same length.
  const compiled = found?.bundle === bundle.id ? found : undefined;
  const script = new Script(bundle.body.toString(), {
    filename: 'games-bundle.js',
    cachedData: compiled?.body,
  });

  const use = hash(words.join(' '));
  const uses = compiled && !script.cachedDataRejected ? compiled.uses : [];
  if (!uses.includes(use) && uses.length < MOST_USES) {
    setImmediate(() => {
      // A command that failed, as a mistyped one does, has not run the code that is worth keeping.
      if (process.exitCode) return;
      const body = script.createCachedData();
      cache.write(file, { bundle: bundle.id, uses: [...uses, use], body });
    });
  }
  return script;
}

/** Changes whenever one of the files does. No tool can set a file's ctime back. */
function stampOf(files) {
  const stamps = files.map((file) => {
    const { ino, size, ctimeMs } = statOf(file);
    return `${ino}-${size}-${ctimeMs}`;
  });
  return [installation, ...stamps].join();
}

/** A file that has gone, or cannot be reached, has no properties. */
function statOf(file) {
  try {
    return statSync(isAbsolute(file) ? file : `${root}/${file}`);
  } catch {
    return {};
  }
}

/** A short name for a text. Two texts that get the same one cost only time. */
function hash(text) {
  const number = [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) >>> 0, 0);
  return number.toString(36);
}
