// Loaded into the host's process, to answer from there. It needs --expose-gc.
process.on('message', () => {
  globalThis.gc()
  globalThis.gc()
  process.send(process.memoryUsage())
})
