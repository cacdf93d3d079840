import { execFileSync, spawnSync } from 'node:child_process'
import { findProgram } from '../../build/find-program.mjs'

export const canLimitFiles = findProgram(['prlimit']) !== undefined

/** To a process of the test's own, every write past `bytes` of a file fails, as on a full disk. */
export function limitFiles(pid, bytes) {
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`])
  return () => limitFiles(pid, 'unlimited')
}

/** What to put before a command so that it is bound by a file's mode, which root is not. */
export const UNPRIVILEGED =
  process.getuid?.() === 0
    ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override']
    : []

const [probe, ...probeArgs] = [...UNPRIVILEGED, 'true']
export const canBeUnprivileged =
  process.platform !== 'win32' && spawnSync(probe, probeArgs).status === 0
