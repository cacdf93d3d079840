import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test as base } from '@playwright/test'
import Database from 'better-sqlite3'
import { root } from '../../../build/paths.mjs'
import { pace } from '../pacing'

const program = () => createRequire(import.meta.url)('electron')
const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

export const test = base.extend({
  /** What the app is started with. A test that needs an X server of its own replaces it. */
  surroundings: async ({}, use) => use({ env: {}, args: [] }),

  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'close-call-desktop-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },

  /** Starts the built app on the test's data folder, and waits for its panel. */
  launch: async ({ folder, surroundings }, use) => {
    const launched = []
    await use(async (port = '0') => {
      const app = await _electron.launch({
        executablePath: program(),
        args: [...surroundings.args, root, '--data', folder, '--port', port, ...flags],
        env: { ...process.env, ...surroundings.env },
        colorScheme: null,
      })
      const child = app.process()
      const exited = once(child, 'exit')
      launched.push({ app, child })
      const panel = pace(await pageOf(app, 'referee'))
      // Chromium drops keys that come before a page is first painted.
      await panel.waitForFunction(() => performance.getEntriesByType('paint').length === 2)
      return { app, panel, child, exited }
    })
    for (const { app, child } of launched) {
      if (child.exitCode === null && child.signalCode === null) await app.close()
    }
  },

  /** Starts the app as a shell would, with no debugger to hold it open. */
  run: async ({ folder, surroundings }, use) => {
    const started = []
    await use((args = ['--data', folder]) => {
      const child = spawn(program(), [...surroundings.args, root, ...args, ...flags], {
        env: { ...process.env, ...surroundings.env },
        stdio: ['ignore', 'ignore', 'pipe'],
      })
      const running = { child, errors: '', exited: once(child, 'exit') }
      child.stderr.on('data', (chunk) => (running.errors += chunk))
      started.push(running)
      return running
    })
    for (const { child, exited } of started) {
      child.kill('SIGKILL')
      await exited
    }
  },
})

export async function pageOf(app, surface) {
  const find = () => app.windows().find((page) => page.url().includes(`/${surface}/`))
  await base.expect.poll(() => Boolean(find()), { timeout: 60_000 }).toBe(true)
  return find()
}

export function rows(folder, query) {
  const db = new Database(join(folder, 'close-call.db'), { readonly: true })
  try {
    return db.prepare(query).all()
  } finally {
    db.close()
  }
}

export function clickMenu(app, id) {
  return app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
}

/** Sends the host a command as a second referee would, for set-up that is not under test. */
export async function command(panel, message) {
  const answer = await panel.evaluate(async (message) => {
    const token = performance.getEntriesByType('navigation')[0].name.split('#token=')[1]
    const socket = new WebSocket(`ws://${location.host}/ws`)
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token }))
    const answer = await new Promise((resolve) => {
      socket.onclose = ({ reason }) => resolve({ type: 'closed', reason })
      socket.onmessage = ({ data }) => {
        const heard = JSON.parse(data)
        if (heard.type === 'ack' || heard.type === 'refusal') resolve(heard)
        if (heard.type !== 'ready') return
        socket.send(JSON.stringify({ id: crypto.randomUUID(), ...message }))
      }
    })
    socket.close()
    return answer
  }, message)
  base.expect(answer).toMatchObject({ type: 'ack' })
}
