const { dirname, join, relative } = require('node:path');
const { buildSync } = require('esbuild');

// Only network play and XML records need these, and every bundled file is checked at every start.
const PACKAGES = ['ws', 'saxes'];

/**
 * Bundles `source` into chunks, cut wherever it loads a file with `require`, so that a command pays only for the
 * code that it uses. Each chunk is a function expression, under the name by which the others require it: its
 * path from src/. `files` are those that decide their text.
 */
module.exports = function bundle(root, source) {
  const sources = join(root, 'src');
  const options = {
    absWorkingDir: root,
    bundle: true,
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'silent',
  };
  const blessed = join(sources, 'terminal', 'blessed-parts.ts');
  const { inputs } = buildSync({
    ...options,
    entryPoints: [source],
    external: [...PACKAGES, 'blessed'],
    metafile: true,
  }).metafile;
  const required = Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === 'require-call' && path.startsWith('src/'))
    .map(({ path }) => join(root, path));

  const entries = [...new Set([source, ...required])];
  const { outputFiles } = buildSync({
    ...options,
    // Outputs lie side by side, so that a chunk has one name wherever it is required.
    entryPoints: entries.map((entry, index) => ({ in: entry, out: String(index) })),
    external: [...PACKAGES, ...required, blessed],
    outdir: sources,
    splitting: true,
    format: 'esm',
    minifyWhitespace: true,
    legalComments: 'none',
    // Folds constants into the searches' inner loops.
    minifySyntax: true,
  });
  const chunks = outputFiles.map(({ path, text }) => {
    const file = entries[parseInt(relative(sources, path))] ?? path;
    return {
      name: `./${relative(sources, file).replaceAll('\\', '/')}`,
      code: asFunction(withoutMarks(text)),
    };
  });
  const files = [
    ...Object.keys(inputs),
    'bin/bundle.js',
    'bin/cache.js',
    'bin/load.js',
    'tsconfig.json',
  ];
  if (!files.some((file) => join(root, file) === blessed)) return { chunks, files };
  const lib = dirname(require.resolve('blessed/lib/tput'));
  return {
    chunks: [
      ...chunks,
      { name: './terminal/blessed-parts.ts', code: blessedChunk(blessed, lib, options) },
    ],
    files: [...files, relative(root, join(lib, 'tput.js'))],
  };
};

/** blessed is not strict code, and finds its terminal descriptions beside its own files. */
function blessedChunk(entry, lib, options) {
  const [{ text }] = buildSync({
    ...options,
    entryPoints: [entry],
    // Its index, and what only its own mouse handling needs.
    external: ['../', './gpmclient'],
    define: { __dirname: JSON.stringify(lib) },
    tsconfigRaw: {},
    minify: true,
    legalComments: 'none',
  }).outputFiles;
  return `(function (require) {const module = {};${text};return module.exports})`;
}

/** `later` only marks a message, and a thousand tagged templates cost milliseconds to set up. */
function withoutMarks(chunk) {
  return chunk.replace(/(?<=[:,([=?>])later(?=`)/g, '');
}

/**
 * esbuild splits only ES modules, and Node can neither cache those nor load them at once. Its own way back to CommonJS
 * puts a getter behind every name, which costs more than splitting saves. Here a name is copied, so `export let` is out.
 */
function asFunction(chunk) {
  const body = chunk
    .replace(
      /\bimport\{([\w$, ]*)\}from("[^"]+");/g,
      (_, names, from) => `const{${names.replaceAll(' as ', ':')}}=require(${from});`,
    )
    .replace(/\bimport(?:\*as)? ([\w$]+) from("[^"]+");/g, 'const $1=require($2);')
    .replace(/\bimport("[^"]+");/g, 'require($1);')
    // How an entry that exports nothing is started.
    .replace(/\bexport default (\w+\(\));\s*$/, 'return $1')
    .replace(
      /\bexport\{([\w$, ]*)\};\s*$/,
      (_, names) => `return{${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`,
    );
  return `(function (require, __dirname) {"use strict";${body}})`;
}
