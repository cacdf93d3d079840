import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { spawnServer } from '../electron/server-process'
import { Viewer } from './viewer'

/** The benchmark is bundled into `test-results/bench`. */
const out = join(__dirname, '../../out')
export const beside = (script: string): string => join(__dirname, '../../tests/bench', script)

/** Beside the checkout's other files, since the system's temporary folder may be in memory. */
export function scratchFolder(): string {
  const parent = join(__dirname, 'data')
  mkdirSync(parent, { recursive: true })
  const folder = mkdtempSync(join(parent, 'run-'))
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** Runs a server in a Node of its own, which ends with the benchmark at the latest. */
export async function launch(args: string[], last?: string) {
  const options = { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] }
  const server = spawnServer([process.execPath, ...args], options, last)
  const kill = () => server.child.kill('SIGKILL')
  process.prependOnceListener('exit', kill)

  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    process.off('exit', kill)
    await server.stop(signal)
  }
  return { child: server.child, urls: await server.addresses, stop }
}

/** The built `close-call serve`, and the ways into it. */
export async function serve(folder = scratchFolder(), nodeArgs: string[] = []) {
  const args = [join(out, 'cli.cjs'), 'serve', '--port', '0', '--data', folder]
  const { child, urls, stop } = await launch([...nodeArgs, ...args])
  const { host, origin } = new URL(urls.referee)
  const fragment = (url: string) => new URL(url).hash.split('=')[1]
  const page = (url: string, screenKey?: string) =>
    Viewer.dial(`ws://${host}/ws`, { type: 'hello', token: fragment(url), screenKey })
  return {
    child,
    urls,
    origin,
    /** For the referee's HTTP routes. */
    headers: { authorization: `Bearer ${fragment(urls.referee)}` },
    referee: () => page(urls.referee),
    screen: (key?: string) => page(urls.screen, key),
    phone: (hello: object, from?: string) => Viewer.dial(`ws://${host}/ws/phone`, hello, from),
    stop,
  }
}

export type Served = Awaited<ReturnType<typeof serve>>
