// The peer of the network benchmark: the least that a WebSocket server can do.
const { WebSocketServer } = require('ws');

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  process.stdout.write(`listening on 127.0.0.1:${server.address().port}\n`);
});
server.on('connection', (socket) =>
  socket.on('message', (data) => socket.send(data, { binary: false })),
);
