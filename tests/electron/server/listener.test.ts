import { once } from 'node:events'
import { createServer } from 'node:net'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { Listener } from '../../../electron/server/listener'

afterEach(() => vi.unstubAllGlobals())

async function squatterOn(address) {
  const squatter = createServer().listen(0, address)
  onTestFinished(() => void squatter.close())
  await once(squatter, 'listening')
  return squatter
}

function listenerOn(platform) {
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform } }))
  const listener = new Listener()
  onTestFinished(() => listener.close())
  return listener
}

test.each([
  ['win32', '0.0.0.0', false],
  ['darwin', '127.0.0.1', true],
])('on %s, a port that is held on %s is refused without trying it', async (system, held, wide) => {
  const { port } = (await squatterOn(held)).address()
  const listener = listenerOn(system)
  const listen = vi.spyOn(listener.server, 'listen')
  await expect(listener.start(port, wide)).rejects.toThrow(`Port ${port} is in use`)
  expect(listen).not.toHaveBeenCalled()
})

test('a port that has been given up is taken', async () => {
  const squatter = await squatterOn('127.0.0.1')
  const { port } = squatter.address()
  await once(squatter.close(), 'close')
  const listener = listenerOn('win32')
  await listener.start(port, false)
  expect(listener.server.address()).toMatchObject({ address: '127.0.0.1', port })
})
