// OpenSSH's own client, against the real command.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { games, scratchFolder } from '../support/product';
import { Pty } from '../support/pty';
import { installed, runServer } from '../support/served';
import { eventually } from '../support/visitors';

const SSH = installed(['ssh'], 'games serve with OpenSSH');
const KEYGEN = SSH && installed(['ssh-keygen'], 'games serve with OpenSSH');

(KEYGEN ? describe : describe.skip)('OpenSSH', () => {
  const folder = scratchFolder();
  const keyFile = (type) => join(folder, type);
  let server;

  /** It uses none of the developer's settings, keys or agent. */
  const argsFor = (key, name, { sshPort }, ...more) => [
    ...['-F', 'none', '-p', `${sshPort}`, '-i', keyFile(key)],
    ...[
      'IdentitiesOnly=yes',
      'IdentityAgent=none',
      'StrictHostKeyChecking=accept-new',
      `UserKnownHostsFile=${join(folder, 'hosts')}`,
    ].flatMap((option) => ['-o', option]),
    `${name}@127.0.0.1`,
    ...more,
  ];
  const ssh = (...args: Parameters<typeof argsFor>) => new Pty(SSH, ['-t', ...argsFor(...args)]);

  beforeAll(async () => {
    for (const type of ['ed25519', 'ecdsa', 'rsa'])
      execFileSync('ssh-keygen', [
        '-q',
        '-t',
        type,
        '-N',
        '',
        '-f',
        keyFile(type),
        ...(type === 'rsa' ? ['-b', '2048'] : []),
      ]);
    server = await runServer();
  });
  afterEach(() => Pty.killAll());
  afterAll(() => server?.stop());

  test.each(['ecdsa', 'rsa', 'ed25519'])(
    'opens the launcher with a key of type %s, and leaves the terminal as it was',
    async (type) => {
      const pty = await ssh(type, type, server).shows(new RegExp(`Account +${type}`));
      expect(await pty.type('q').exited).toBe(0);
      expect(pty.restored).toBe(true);
    },
  );

  test('sees the host key that the server printed', () => {
    const [seen] = /SHA256:\S+/.exec(
      execFileSync('ssh-keygen', ['-lf', join(folder, 'hosts')], { encoding: 'utf8' }),
    );
    expect(server.printed).toContain(seen);
  });

  test('is refused a shell command, with a status', async () => {
    expect(await ssh('rsa', 'rsa', server, 'id').exited).toBe(2);
  });

  test('is refused a forwarded port', () => {
    const args = ['-W', `127.0.0.1:${server.webPort}`, ...argsFor('rsa', 'rsa', server)];
    expect(spawnSync(SSH, args, { encoding: 'utf8' }).stderr).toContain(
      'administratively prohibited',
    );
  });

  test('follows the window, and resumes after the server is killed', async () => {
    const pty = await ssh('ed25519', 'Ann', server, 'world', '--seed', '123').ready();
    await (await pty.resize(100, 30).ready()).type('sw').shows('Turn 2');
    await eventually(() => games(['saves'], server).stdout.includes('2 turns'));
    await server.stop('SIGKILL');
    server = await runServer(server);
    await ssh('ed25519', 'Ann', server).shows('Turn 2');
  });

  test('is asked for the password after its key', async () => {
    await server.stop();
    server = await runServer({ ...server, args: ['--password', 'sesame'] });
    const pty = await ssh('rsa', 'other', server).shows('Password:');
    await pty.type('sesame\r').shows(/Account +rsa/);
  });
});
