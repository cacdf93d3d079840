import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Viewer } from './viewer'

/** The benchmark is bundled into `test-results/bench`. */
export const out = join(__dirname, '../../out')
export const beside = (script: string): string => join(__dirname, '../../tests/bench', script)

/** Beside the checkout's other files, since the system's temporary folder may be in memory. */
export function scratchFolder(): string {
  const parent = join(__dirname, 'data')
  mkdirSync(parent, { recursive: true })
  const folder = mkdtempSync(join(parent, 'run-'))
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** Runs Node in a process of its own, and reads its first lines of `name value`. */
export async function launch(args: string[], lines: number) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
  const ended = once(child, 'exit')
  const kill = () => child.kill('SIGKILL')
  process.prependOnceListener('exit', kill)
  let complaints = ''
  child.stderr.on('data', (text) => (complaints += text))

  const said: Record<string, string> = {}
  for await (const line of createInterface(child.stdout)) {
    const [name, value] = line.split(' ')
    said[name] = value
    if (Object.keys(said).length === lines) break
  }
  if (Object.keys(said).length < lines) throw new Error(`It did not start: ${complaints}`)

  async function stop(): Promise<void> {
    process.off('exit', kill)
    child.kill()
    await ended
  }
  return { child, said, stop }
}

/** The built `close-call serve`, and the ways into it. */
export async function serve(folder = scratchFolder(), nodeArgs: string[] = []) {
  const args = [join(out, 'cli.cjs'), 'serve', '--port', '0', '--data', folder]
  const { child, said: urls, stop } = await launch([...nodeArgs, ...args], 3)
  const { host, origin } = new URL(urls.referee)
  const fragment = (url: string) => new URL(url).hash.split('=')[1]
  const page = (url: string) =>
    Viewer.dial(`ws://${host}/ws`, { type: 'hello', token: fragment(url) })
  return {
    child,
    urls,
    origin,
    /** For the referee's HTTP routes. */
    headers: { authorization: `Bearer ${fragment(urls.referee)}` },
    referee: () => page(urls.referee),
    screen: () => page(urls.screen),
    phone: (hello: object, from?: string) => Viewer.dial(`ws://${host}/ws/phone`, hello, from),
    stop,
  }
}

export type Served = Awaited<ReturnType<typeof serve>>
