const { buildSync } = require('esbuild');

/** Bundles `source` into one function expression, and lists the files that decide its text. */
module.exports = function bundle(root, source) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [source],
    bundle: true,
    platform: 'node',
    target: 'node20',
    // blessed finds its terminal descriptions beside its own files.
    external: ['blessed'],
    minifyWhitespace: true,
    legalComments: 'none',
    banner: { js: '(function (module, require, __dirname) {' },
    footer: { js: '})' },
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const files = [...Object.keys(metafile.inputs), 'bin/bundle.js', 'tsconfig.json'];
  return { code: outputFiles[0].text, files };
};
