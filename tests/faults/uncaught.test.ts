import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect, START_ROUND } from '../electron/client'
import { launch } from '../electron/command-line/command'
import { tempFolder } from '../electron/data-folder'
import { enter } from '../electron/files/imports/importing'

/** Serves with a fault planted in the host's process and its threads. */
async function serveWith(fault) {
  const [folder, home] = [tempFolder(), tempFolder()]
  const script = join(home, 'fault.cjs')
  writeFileSync(script, fault)
  const node = [process.execPath, '--require', script]
  const running = await launch(['--data', folder, '--port', '0'], home, node)
  const file = join(folder, 'errors.log')
  const log = () => (existsSync(file) ? readFileSync(file, 'utf8') : '')
  return { running, file, log, referee: await connect(running.refereeUrl) }
}

test.skipIf(process.platform === 'win32').each([
  ['An error was not caught', `throw new RangeError('Zelda')`],
  ['A rejection was not handled', `Promise.reject(new RangeError('Zelda'))`],
])('%s: it is logged, and play goes on', async (what, fault) => {
  const { running, referee, file, log } = await serveWith(
    `process.on('SIGUSR2', () => { ${fault} })`,
  )
  await referee.start()
  process.kill(running.pid, 'SIGUSR2')
  await expect.poll(log).toMatch(new RegExp(`${what}\nRangeError\n  at .*fault.cjs:1:`))
  await referee.play(START_ROUND)
  expect(log()).not.toContain('Zelda')
  expect((await running.stop('SIGTERM')).stderr).toContain(`Errors go to ${file}.`)
})

test.each([
  ['throws', `throw new Error('Zelda')`],
  ['ends', 'process.exit(1)'],
])('when the standings’ thread %s, another takes over', async (_how, fault) => {
  const room = await serveWith(`
    const { parentPort, threadId } = require('node:worker_threads')
    if (threadId === 1) parentPort.once('message', () => { ${fault} })
  `)
  await expect.poll(room.log).toContain('The standings could not be worked out')
  await enter(room, '2026-03-06', 'Go', { Ann: 2, Bob: 1 })
  await expect.poll(() => room.referee.summary).not.toBeNull()
  expect(room.log()).not.toContain('Zelda')
})
