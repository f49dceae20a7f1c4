const { readdirSync } = require('node:fs');
const { join } = require('node:path');
const js = require('@eslint/js');
const typescript = require('typescript-eslint');

const SHELL = ['cli', 'core', 'storage', 'suite', 'terminal'];
const GAMES = readdirSync(join(__dirname, 'src'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !SHELL.includes(entry.name))
  .map((entry) => entry.name);

/** Lets `folder` import itself and the `allowed` folders of src/, and nothing else there. */
function importsOf(folder, allowed) {
  const banned = [...SHELL, ...GAMES, 'catalog'].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${banned.join('|')})(/|$)`,
      message: `src/${folder} may import only: ${[folder, ...allowed].join(', ')}.`,
    },
  ];
  if (folder !== 'terminal') {
    patterns.push({ regex: '^blessed', message: 'Only src/terminal imports blessed.' });
  }
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

module.exports = typescript.config(
  { ignores: ['coverage/'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: {
        __dirname: 'readonly',
        __filename: 'readonly',
        Buffer: 'readonly',
        process: 'readonly',
      },
    },
  },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowedNames: ['message'] },
      ],
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'All chance comes from core/random.' },
      ],
    },
  },
  importsOf('core', []),
  importsOf('storage', ['core']),
  importsOf('suite', ['core']),
  importsOf('terminal', ['core']),
  ...GAMES.map((game) => importsOf(game, ['core'])),
);
