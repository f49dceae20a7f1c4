// An eslint rule that makes imports run one way. docs/architecture.md explains the layers.
const { dirname, join, relative, resolve, sep } = require('node:path');

const SOURCE = join(__dirname, '..', 'src');

/** The plan that every game's folder follows. `*` stands for any name that is not listed. */
const GAME = [
  ['open'],
  ['launch'],
  ['minigame', 'replay', 'open-run', 'playable'],
  ['game'],
  ['scenes'],
  ['save'],
  ['view', 'controller'],
  ['*'],
  ['content', 'types'],
];

/** The layers inside each folder, from the top down. A folder that is not listed has none. */
const LAYERS = {
  '': [
    ['cli', 'index', 'worker'],
    ['serve'],
    ['catalog'],
    ['suite', 'terminal', 'storage', 'world', 'memory', 'klotski', 'gomoku'],
    ['core', 'package-root'],
  ],
  core: [['game', 'widgets'], ['scene'], ['draw'], ['input'], ['*']],
  world: [...GAME.slice(0, -2), ['rules'], ['generate'], ['editions', 'grid'], GAME.at(-1)],
  serve: [
    ['server', 'operator'],
    ['ssh', 'web', 'page'],
    ['visit'],
    ['scenes'],
    ['services'],
    ['together'],
    ['players'],
    ['*'],
  ],
  memory: GAME,
  klotski: GAME,
  gomoku: [
    ['launch', 'study-launch'],
    ['menu', 'open-record'],
    ['companion-saves'],
    ['online', 'training'],
    ['play', 'study'],
    ['board'],
    ['*'],
  ],
  'gomoku/play': GAME,
  'gomoku/study': GAME,
  'gomoku/training': GAME,
};

/** A server keeps a journal, and a client keeps an identity. */
const USES_STORAGE = /^gomoku\/online\/(server|client)\//;

function rankOf(layers, name) {
  const rank = layers.findIndex((layer) => layer.includes(name));
  return rank >= 0 ? rank : layers.findIndex((layer) => layer.includes('*'));
}

/** Compares two paths in the folder where they part. A file may import any layer below its own. */
function isAllowed(from, to) {
  if (to[0] === 'storage' && USES_STORAGE.test(from.join('/'))) return true;
  const depth = from.findIndex((step, index) => step !== to[index]);
  const layers = LAYERS[from.slice(0, depth).join('/')];
  if (depth < 0 || !layers) return true;
  const [own, other] = [rankOf(layers, from[depth]), rankOf(layers, to[depth])];
  // The rules and what stands beside them may use each other, as may the lowest files.
  const mayUsePeers = layers[own].includes('*') || own === layers.length - 1;
  return own < other || (own === other && mayUsePeers);
}

const stepsOf = (path) => relative(SOURCE, path).replace(/\.ts$/, '').split(sep);

module.exports = {
  meta: { messages: { layer: '{{from}} may not import {{to}}: see docs/architecture.md.' } },
  create(context) {
    const from = stepsOf(context.filename);
    const check = (node) => {
      if (typeof node?.value !== 'string' || !node.value.startsWith('.')) return;
      const to = stepsOf(resolve(dirname(context.filename), node.value));
      if (to[0] === '..' || isAllowed(from, to)) return;
      const data = { from: from.join('/'), to: to.join('/') };
      context.report({ node, messageId: 'layer', data });
    };
    return {
      'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration': (node) =>
        check(node.source),
      'CallExpression[callee.name="require"]': (node) => check(node.arguments[0]),
    };
  },
};
