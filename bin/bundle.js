// Bundles one entry with esbuild. A file that the source loads with `require` still runs only when it is asked for.
const { dirname, join } = require('node:path');
const { dependencies } = require('../package.json');

/** The packages that nearly every start needs. Node loads any other from node_modules, when it is asked for. */
const BUNDLED_PACKAGES = ['commander', 'env-paths', 'seedrandom', 'string-width', 'valibot'];

const NEVER_BUNDLED = [
  '*/blessed-parts',
  ...Object.keys(dependencies).filter((name) => !BUNDLED_PACKAGES.includes(name)),
];

/** Names are left alone, for the sake of stack traces. */
const USUAL = {
  external: NEVER_BUNDLED,
  minifyWhitespace: true,
  // This folds constants into the searches' inner loops.
  minifySyntax: true,
};

/** Every start reads and checks all of its bundle, so a command line gets short names and none of what it cannot reach. */
const commandLineWithout = (...files) => ({
  external: [...NEVER_BUNDLED, ...files.map((file) => `./src/${file}`)],
  minify: true,
});

/** blessed is not strict code, and finds its terminal descriptions beside its own files. */
const BLESSED = {
  // These are its index of all widgets and its own mouse handling, which are never loaded.
  external: ['../', './gpmclient'],
  define: { __dirname: JSON.stringify(dirname(require.resolve('blessed/lib/tput'))) },
  tsconfigRaw: {},
  minify: true,
};

const TOOLS = ['daily', 'scores', 'replay', 'saves', 'settings', 'serve'];

/** The command line of one game. Only the world has any of the others, as the puzzles in its vaults. */
function commandLineOf(game) {
  const others = ['world', 'memory', 'klotski', 'gomoku'].filter((other) => other !== game);
  return commandLineWithout(
    'suite/launcher.ts',
    ...TOOLS.map((tool) => `cli/${tool}.ts`),
    ...others.map((other) => `cli/${other}-*`),
    ...others.map((other) => (game === 'world' ? `${other}/*launch.ts` : `${other}/*`)),
  );
}

const SETTINGS = {
  'cli/main': commandLineWithout('serve/*'),
  'terminal/blessed-parts': BLESSED,
};

function settingsOf(entry, part) {
  if (part === undefined) return SETTINGS[entry] ?? USUAL;
  return part === 'serve' ? USUAL : commandLineOf(part);
}

/** Gives src/ENTRY.ts as the text of a function that runs one CommonJS module, and the files that decide that text. */
module.exports = function bundle(root, entry, part) {
  const { outputFiles, metafile } = loadEsbuild().buildSync({
    absWorkingDir: root,
    entryPoints: [join(root, 'src', `${entry}.ts`)],
    bundle: true,
    platform: 'node',
    target: 'node20',
    banner: { js: '(function (module, require, __dirname) {' },
    footer: { js: '})' },
    legalComments: 'none',
    logLevel: 'silent',
    metafile: true,
    write: false,
    ...settingsOf(entry, part),
  });
  return {
    code: outputFiles[0].text,
    files: [...Object.keys(metafile.inputs), 'bin/bundle.js', 'package.json', 'tsconfig.json'],
  };
};

/**
 * By default esbuild keeps a thread and a process for later builds, and Gomocup's judge counts their memory.
 * With this setting, which it reads as it loads, its process ends with the build.
 */
function loadEsbuild() {
  const before = process.env.ESBUILD_WORKER_THREADS;
  process.env.ESBUILD_WORKER_THREADS = '0';
  try {
    return require('esbuild');
  } finally {
    if (before === undefined) delete process.env.ESBUILD_WORKER_THREADS;
    else process.env.ESBUILD_WORKER_THREADS = before;
  }
}
