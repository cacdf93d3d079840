import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { askHost, freshCheckout } from './checkout'

const script = 'build/start.mjs'
const display = { DISPLAY: ':stand-in' }

function checkoutWithBrowser() {
  const checkout = freshCheckout()
  const log = join(checkout.tools, 'opened')
  const source = `require('node:fs').writeFileSync(${JSON.stringify(log)}, process.argv[2])`
  const BROWSER = checkout.tool('browser', source)
  return { ...checkout, BROWSER, opened: () => existsSync(log) && readFileSync(log, 'utf8') }
}

test('Electron gets the arguments, and its own failure is not papered over', async () => {
  const { run, tool, folder } = freshCheckout()
  const STAND_IN_ELECTRON = tool(
    'electron',
    `if (process.argv[2].endsWith('probe.cjs')) process.exit(0)
     console.log(JSON.stringify([process.env.ELECTRON_RUN_AS_NODE, ...process.argv.slice(2)]))
     process.exit(7)`,
  )
  const env = { ...display, STAND_IN_ELECTRON, ELECTRON_RUN_AS_NODE: '1' }
  const { code, stdout } = await run([script, '--data', 'my scores'], env)
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  expect(JSON.parse(stdout)).toEqual([null, folder, '--data', 'my scores', ...flags])
  expect(code).toBe(7)
})

if (process.platform === 'linux') {
  test('without a display it says so and serves, opening no browser', async () => {
    const { start, BROWSER, opened } = checkoutWithBrowser()
    const app = start([script, '--port', '0', '--data', 'my scores'], { BROWSER })
    expect((await askHost(app)).args).toEqual(['serve', '--port', '0', '--data', 'my scores'])
    app.child.kill('SIGTERM')
    const { code, stderr } = await app.ended
    expect(code).toBe(42)
    expect(stderr).toContain('Electron cannot run: there is no display.')
    expect(opened()).toBe(false)
  })
}

const dies = (message) => (tool) =>
  tool('electron', `console.error(${JSON.stringify(message)}); process.exit(127)`)

test.each([
  ['cannot be downloaded', () => '', 'could not be downloaded (TypeError: fetch failed)'],
  ['is not where it should be', () => 'nowhere', 'its runtime is not at nowhere'],
  [
    'lacks a library',
    dies('electron: error while loading shared libraries: libnss3.so'),
    'does not start here (electron: error while loading shared libraries: libnss3.so)',
  ],
  [
    'lacks its sandbox helper',
    dies('[1:ERROR:bus.cc(399)] noise\n[1:FATAL:setuid_sandbox_host.cc(158)] No SUID helper'),
    'does not start here (No SUID helper)',
  ],
  [
    'is stopped by AppArmor',
    dies('[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but'),
    'sudo apparmor_parser --replace /etc/apparmor.d/close-call-electron',
  ],
])('when Electron %s, it says so and opens a browser', async (_name, electron, reason) => {
  const { start, tool, BROWSER, opened } = checkoutWithBrowser()
  const app = start([script], { ...display, BROWSER, STAND_IN_ELECTRON: electron(tool) })
  const { url } = await askHost(app)
  await expect.poll(opened).toBe(url.href)
  expect(app.stderr).toContain(reason)
})

test('a browser that will not open leaves the host serving', async () => {
  const app = freshCheckout().start([script], display)
  await expect.poll(() => app.stderr, { timeout: 100_000 }).toContain('No browser opened')
  expect((await askHost(app)).args).toEqual(['serve'])
})
