// Loaded into the server under test. It answers each message with the memory in use.

const { gc, process } = globalThis;

process.on('message', () => {
  gc();
  process.send(process.memoryUsage());
});
