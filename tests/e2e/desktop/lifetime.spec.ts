import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { out } from '../../../build/paths.mjs'
import { test } from './desk'

function panelShown(desk) {
  return expect(() => {
    expect(desk.tool('xdotool', 'getactivewindow', 'getwindowname')).toBe('Close Call')
  }).toPass({ timeout: 60_000 })
}

/** Waits for the reason on standard error, dismisses the dialog, and expects status 1. */
async function expectRefusal(desk, running, reason) {
  await expect.poll(() => running.errors).toContain(reason)
  expect(running.errors).not.toMatch(/^\s+at /m)
  await desk.dismiss('Close Call cannot start', 'Return')
  expect(await running.exited).toEqual([1, null])
}

test('a second launch brings the first forward', async ({ desk, launch, run }) => {
  const { app } = await launch()
  const minimised = () =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((w) => w.isMinimized()))
  await panelShown(desk)
  desk.tool('xdotool', 'getactivewindow', 'windowminimize')
  await expect.poll(minimised).toEqual([true])

  expect(await run().exited).toEqual([0, null])
  await expect.poll(minimised).toEqual([false])
  await panelShown(desk)
})

const CLOSED_FOLDER = ['chromium', 'close-call.db', 'lock.db']
// A machine with no graphics card may log its GPU process.
const dataFiles = (folder) =>
  readdirSync(folder)
    .filter((name) => name !== 'errors.log')
    .sort()

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`${signal} closes the database, once or repeated`, async ({ desk, folder, run }) => {
    const first = run()
    await panelShown(desk)
    expect(readdirSync(folder)).toContain('close-call.db-wal')
    first.child.kill(signal)
    expect(await first.exited).toEqual([0, null])
    expect(dataFiles(folder)).toEqual(CLOSED_FOLDER)

    const second = run()
    await panelShown(desk)
    const repeating = setInterval(() => second.child.kill(signal), 1)
    await second.exited
    clearInterval(repeating)
    expect(dataFiles(folder)).toEqual(CLOSED_FOLDER)
  })
}

test('a folder that `serve` has open is refused', async ({ desk, folder, run }) => {
  const serve = spawn(process.execPath, [join(out, 'cli.cjs'), '--data', folder, '--port', '0'])
  try {
    await once(serve.stdout, 'data')
    await expectRefusal(desk, run(), `Close Call is already open on ${folder}. Close it first.`)
  } finally {
    serve.kill()
  }
})

test('a damaged database is refused and left as it was', async ({ desk, folder, run }) => {
  const file = join(folder, 'close-call.db')
  const rubbish = 'Not a database. '.repeat(500)
  writeFileSync(file, rubbish)
  await expectRefusal(desk, run(), file)
  expect(readFileSync(file, 'utf8')).toBe(rubbish)
})

test('a data folder that cannot be made is refused', async ({ desk, folder, run }) => {
  const file = join(folder, 'a file')
  writeFileSync(file, '')
  await expectRefusal(desk, run(['--data', file]), `Cannot keep data in ${file}`)
})
