import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { chromium, expect, test as base } from '@playwright/test'
import { root } from '../../../build/paths.mjs'

const mac = process.platform === 'darwin'
const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
const PROGRAMS = {
  linux: 'close-call-app',
  win32: 'Close Call.exe',
  darwin: 'Close Call.app/Contents/MacOS/Close Call',
}

export const SQLITE = `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`
export const resourcesOf = (program) => resolve(program, mac ? '../../Resources' : '../resources')

const newFolder = () => fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'close call ')))
const remove = (folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

function packageInto(folder) {
  const args = [join(root, 'build/package.mjs'), '--dir', '--out', folder]
  execFileSync(process.execPath, args, { stdio: 'pipe' })
  const program = fs
    .readdirSync(folder)
    .map((name) => join(folder, name, PROGRAMS[process.platform]))
    .find((file) => fs.existsSync(file))

  // An Electron that is too old for SQLite's published binary brings its own along.
  const own = resolve(program, '../better_sqlite3.node')
  const published = join(resourcesOf(program), 'app.asar.unpacked', SQLITE)
  if (fs.existsSync(own) && fs.existsSync(published)) fs.renameSync(own, published)
  return program
}

async function attach(data) {
  const [port] = fs.readFileSync(join(data, 'chromium/DevToolsActivePort'), 'utf8').split('\n')
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true })
  const pages = browser.contexts()[0].pages()
  const panel = pages.find((page) => page.url().includes('/referee/'))
  if (!panel) await browser.close()
  return panel
}

export const test = base.extend({
  /** The one in CLOSE_CALL_PROGRAM, or else a folder build, far from the checkout's packages. */
  program: [
    async ({}, use) => {
      if (process.env.CLOSE_CALL_PROGRAM) return use(resolve(process.env.CLOSE_CALL_PROGRAM))
      const folder = newFolder()
      await use(packageInto(folder))
      remove(folder)
    },
    { scope: 'worker', timeout: 900_000 },
  ],

  /** Somebody who has never run Close Call, and where their data should go. */
  user: async ({}, use) => {
    const home = newFolder()
    const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, APPDATA: home }
    const data = join(home, mac ? 'Library/Application Support' : '', 'Close Call')
    await use({ home, env, data })
    remove(home)
  },

  /** The fuses keep Playwright's own launcher out, so this goes in by Chromium's debugging port. */
  launch: async ({ program, user }, use, testInfo) => {
    const started = []
    await use(async () => {
      fs.rmSync(join(user.data, 'chromium/DevToolsActivePort'), { force: true })
      const child = spawn(program, ['--remote-debugging-port=0', '--port', '0', ...flags], {
        cwd: user.home,
        env: user.env,
        stdio: ['ignore', 'ignore', 'pipe'],
      })
      const running = { child, errors: '', exited: once(child, 'exit') }
      child.stderr.on('data', (chunk) => (running.errors += chunk))
      started.push(running)

      let panel
      await expect(async () => expect((panel = await attach(user.data))).toBeDefined()).toPass({
        timeout: 90_000,
      })
      // Chromium drops keys that come before a page is first painted.
      await panel.waitForFunction(() => performance.getEntriesByType('paint').length === 2)
      async function quit() {
        await panel.close()
        expect(await running.exited).toEqual([0, null])
      }
      return { panel, quit }
    })
    for (const { child, exited, errors } of started) {
      if (testInfo.status !== 'passed') await testInfo.attach('errors', { body: errors })
      child.kill('SIGKILL')
      await exited
    }
  },
})
