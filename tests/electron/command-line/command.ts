import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { out } from '../../../build/paths.mjs'
import { tempFolder } from '../data-folder'
import { spawnServer } from '../server-process'

const CLI = join(out, 'cli.cjs')

/** Keeps a command that is given no `--data` out of the real per-user folder. */
function inHome(home) {
  const folders = { HOME: home, XDG_CONFIG_HOME: home, APPDATA: home }
  return { cwd: home, env: { ...process.env, ...folders } }
}

export function run(args, home = tempFolder(), nodeFlags = []) {
  const options = { ...inHome(home), encoding: 'utf8', timeout: 60_000 }
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeFlags, CLI, ...args],
    options,
  )
  return { status, stdout, stderr }
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), ''])
}

/** Runs the command until it has printed its addresses. `node` may be a command that starts Node. */
export async function launch(args, home = tempFolder(), node = [process.execPath]) {
  const { child, lines, addresses, stop } = spawnServer([...node, CLI, ...args], inHome(home))
  onTestFinished(() => stop('SIGKILL'))
  const { referee: refereeUrl, screen: screenUrl } = await addresses
  return { lines, refereeUrl, screenUrl, stop, pid: child.pid }
}

export const serve = (folder, ...flags) =>
  launch(['serve', '--data', folder, '--port', '0', ...flags])
