// A cache is one file: the length and checksum of a JSON index, the index, and then each chunk's text and V8's code for it.
const fs = require('node:fs');
const { dirname } = require('node:path');
const { crc32 } = require('node:zlib');

const PREFIX_BYTES = 8;

/** Changes whenever one of the files does. No tool can set a file's ctime back. */
function stampOf(root, files) {
  const stamps = files.map((file) => {
    const { ino, size, ctimeMs } = fs.statSync(`${root}/${file}`);
    return `${ino}-${size}-${ctimeMs}`;
  });
  return [root, process.version, ...stamps].join();
}

/**
 * Gives nothing unless the cache is fresh. A chunk is read only when it is wanted, through a descriptor that outlasts
 * the file's replacement. A damaged one is given as nothing: V8 does not check its code, and would crash.
 */
function openCache(path, root) {
  let file;
  const read = (at, length, checksum) => {
    const bytes = Buffer.allocUnsafe(length);
    const whole = fs.readSync(file, bytes, 0, length, at) === length;
    return whole && (checksum === undefined || crc32(bytes) === checksum) ? bytes : undefined;
  };
  try {
    file = fs.openSync(path);
    const prefix = read(0, PREFIX_BYTES);
    const start = PREFIX_BYTES + prefix.readUIntBE(1, 3);
    const { files, stamp, places } = JSON.parse(
      read(PREFIX_BYTES, start - PREFIX_BYTES, prefix.readUInt32BE(4)),
    );
    if (stamp !== stampOf(root, files)) throw new Error('The cache is stale.');
    return {
      has: (name) => Object.hasOwn(places, name),
      get(name) {
        const [at, codeBytes, allBytes, checksum] = places[name];
        const bytes = read(start + at, allBytes, checksum);
        return bytes && { code: bytes.subarray(0, codeBytes), compiled: bytes.subarray(codeBytes) };
      },
    };
  } catch {
    if (file !== undefined) fs.closeSync(file);
    return undefined;
  }
}

function draftOf(path) {
  return `${path}.${process.pid}.${require('node:worker_threads').threadId}`;
}

function canWrite(path) {
  try {
    fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    fs.writeFileSync(draftOf(path), '');
    fs.rmSync(draftOf(path));
    return true;
  } catch {
    return false;
  }
}

/** `chunks` were built from `files`, beginning at the time `started`. A failure costs only the next start's speed. */
function writeCache(path, root, { chunks, files, started }) {
  try {
    const stamp = stampOf(root, files);
    // A file saved during the build may be in the bundle with its old contents.
    if (files.some((file) => fs.statSync(`${root}/${file}`).ctimeMs >= started)) return;
    const [places, bodies] = [{}, []];
    let at = 0;
    for (const [name, { code, compiled }] of chunks) {
      const body = Buffer.concat([code, compiled]);
      places[name] = [at, code.length, body.length, crc32(body)];
      bodies.push(body);
      at += body.length;
    }
    const index = Buffer.from(JSON.stringify({ files, stamp, places }));
    const prefix = Buffer.alloc(PREFIX_BYTES);
    prefix.writeUInt32BE(index.length, 0);
    prefix.writeUInt32BE(crc32(index), 4);
    fs.writeFileSync(draftOf(path), Buffer.concat([prefix, index, ...bodies]));
    fs.renameSync(draftOf(path), path);
  } catch {
    fs.rmSync(draftOf(path), { force: true });
  }
}

module.exports = { canWrite, openCache, writeCache };
