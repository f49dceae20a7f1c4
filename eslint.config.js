const { builtinModules } = require('node:module');
const js = require('@eslint/js');
const typescript = require('typescript-eslint');
const layers = require('./lint/layers');

const BLESSED = { regex: '^blessed', message: 'Only src/terminal imports blessed.' };
const EARLY_MESSAGE = {
  selector: 'TaggedTemplateExpression[tag.name="t"]:not(:function *)',
  message:
    'The language can change after this runs. Tag it with message, and give it to t where it is shown.',
};
const BY_KIND = {
  selector:
    'BinaryExpression[right.type="Literal"][right.value=/./]:matches([left.name=/^(kind|item|who)$/], [left.property.name=/^(kind|weapon|armour)$/])',
  message: 'The rules go by traits, and never by a kind.',
};
const BY_EDITION = {
  selector:
    'BinaryExpression:matches([left.name="rules"], [left.property.name="rules"], [right.value=/^(descent|expedition)$/])',
  message: 'No rule asks which edition it is in. Name the difference in content/mechanics.ts.',
};
const TUNING_NUMBER = {
  selector: 'Literal[raw=/^[0-9]/]:not([raw=/^(0|1|2|99|100)$/])',
  message: 'A number that decides an outcome belongs to the edition: see content/tuning.ts.',
};
const PURE = 'Rules, controllers and views know nothing of terminals, files or clocks.';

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
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    plugins: { local: { rules: { layers } } },
    rules: {
      'local/layers': 'error',
      'no-restricted-imports': ['error', { patterns: [BLESSED] }],
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', EARLY_MESSAGE],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowedNames: ['message'] },
      ],
      '@typescript-eslint/no-explicit-any': 'error',

      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'All chance comes from core/random.' },
      ],
    },
  },
  {
    // In AssemblyScript an enum is a whole number, and there is no `import type`.
    files: ['src/gomoku/engine/kernel/**'],
    rules: {
      '@typescript-eslint/no-unsafe-enum-comparison': 'off',
      '@typescript-eslint/consistent-type-imports': 'off',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/ban-ts-comment': 'off' } },
  { files: ['src/terminal/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: [
      'src/core/**',
      'src/*/types.ts',
      'src/**/{content,editions,grid,rules,generate,solver,layouts,records,controller,view,save}/**',
    ],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules.map((name) => ({ name, message: PURE })),
          patterns: [BLESSED, { regex: '^(node:|ws$)', message: PURE }],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...[
          'process',
          'Buffer',
          'require',
          'console',
          'Date',
          'performance',
          'setTimeout',
          'setInterval',
          'setImmediate',
        ].map((name) => ({ name, message: PURE })),
      ],
    },
  },
  {
    files: ['src/world/{generate,controller}/**'],
    rules: { 'no-restricted-syntax': ['error', EARLY_MESSAGE, BY_KIND, BY_EDITION] },
  },
  {
    files: ['src/world/rules/**'],
    ignores: ['src/world/rules/{options.ts,record/transcript.ts}'],
    rules: { 'no-restricted-syntax': ['error', EARLY_MESSAGE, BY_KIND, BY_EDITION, TUNING_NUMBER] },
  },
);
