import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished } from 'vitest'
import { out } from '../../../build/paths.mjs'
import { tempFolder } from '../data-folder'

const CLI = join(out, 'cli.cjs')

/** Keeps a command that is given no `--data` out of the real per-user folder. */
function inHome(home) {
  const folders = { HOME: home, XDG_CONFIG_HOME: home, APPDATA: home }
  return { cwd: home, env: { ...process.env, ...folders } }
}

export function run(args, home = tempFolder()) {
  const options = { ...inHome(home), encoding: 'utf8', timeout: 60_000 }
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options)
  return { status, stdout, stderr }
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), ''])
}

/** Runs the command until it has printed both addresses. `node` may be a command that starts Node. */
export async function launch(args, home = tempFolder(), node = [process.execPath]) {
  const child = spawn(node[0], [...node.slice(1), CLI, ...args], inHome(home))
  const closed = once(child, 'close')
  const notices = child.stderr.toArray()
  const stop = async (signal) => {
    child.kill(signal)
    const [status] = await closed
    return { status, stderr: (await notices).join('') }
  }
  onTestFinished(() => stop('SIGKILL'))

  const lines = []
  await new Promise((resolve) => {
    createInterface(child.stdout).on('line', (line) => lines.push(line) === 3 && resolve())
    closed.then(resolve)
  })
  if (lines.length < 2) throw new Error(`The command ended: ${(await notices).join('')}`)
  const [refereeUrl, screenUrl] = lines.map((line) => line.split(' ')[1])
  return { lines, refereeUrl, screenUrl, stop, pid: child.pid }
}

export const serve = (folder, ...flags) =>
  launch(['serve', '--data', folder, '--port', '0', ...flags])
