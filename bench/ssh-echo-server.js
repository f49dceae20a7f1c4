// The peer of the serving benchmark: the least that an ssh server can do.
const { Server, utils } = require('ssh2');

const hostKeys = [utils.generateKeyPairSync('ed25519').private];
const server = new Server({ hostKeys }, (client) =>
  client
    .setNoDelay(true)
    .on('error', () => {})
    .on('authentication', (context) => context.accept())
    .on('session', (accept) =>
      accept()
        .on('pty', (allow) => allow())
        .on('env', (allow) => allow())
        .on('exec', (open) => {
          const channel = open();
          channel.write(':q quit');
          channel.pipe(channel);
        }),
    ),
);
server.listen(0, '127.0.0.1', () => process.stdout.write(`${server.address().port}\n`));
