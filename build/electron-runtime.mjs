import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasDisplay } from './display.mjs'
import { notice } from './notice.mjs'
import { root } from './paths.mjs'
import { step } from './processes.mjs'

/** @typedef {{ program: string, flags: string[] }} Runtime */
/** @typedef {Runtime | { reason: string, advice?: string }} Electron */

const electronPackage = join(root, 'node_modules', 'electron')

/** @type {import('node:child_process').SpawnOptions} */
const quietly = { stdio: ['ignore', 'ignore', 'pipe'], killSignal: 'SIGKILL' }

/**
 * Picks the cause out of a failed program's noise.
 * @param {string} errors
 * @returns {string}
 */
function causeIn(errors) {
  const lines = errors.split(/\r?\n/).filter((line) => line.trim())
  const cause = lines.find((line) => /FATAL|shared libraries|Missing X server/.test(line))
  return (cause ?? lines[0] ?? 'it gave no reason').replace(/^\[.*?\] /, '').trim()
}

/**
 * Chromium's own advice is to make its helper run as root. A profile grants less.
 * @param {string} cause
 * @param {string} program
 * @returns {string | undefined}
 */
function sandboxAdvice(cause, program) {
  if (!/SUID sandbox helper|No usable sandbox/.test(cause)) return undefined
  const file = '/etc/apparmor.d/close-call-electron'
  return `On Ubuntu 24.04 and later, AppArmor stops Electron's sandbox. To get the desktop app, run
this once, and then start again:

sudo tee ${file} <<'END'
abi <abi/4.0>,
profile close-call-electron "${program}" flags=(unconfined) {
  userns,
}
END
sudo apparmor_parser --replace ${file}
`
}

/** @returns {Promise<string | undefined>} why the runtime could not be downloaded */
async function download() {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return undefined
  if (!existsSync(join(electronPackage, 'path.txt'))) notice("Downloading Electron's runtime.")
  const installer = join(electronPackage, 'install.js')
  const { ok, errors } = await step(process.execPath, [installer], { ...quietly, timeout: 900_000 })
  return ok ? undefined : causeIn(errors)
}

/**
 * @param {Runtime} runtime
 * @returns {Promise<string | undefined>} why it does not start
 */
async function probe({ program, flags }) {
  const profile = mkdtempSync(join(tmpdir(), 'close-call-probe-'))
  const args = [join(root, 'build', 'electron-probe.cjs'), `--user-data-dir=${profile}`, ...flags]
  const { ok, errors } = await step(program, args, { ...quietly, timeout: 60_000 })
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  return ok ? undefined : causeIn(errors)
}

/**
 * An Electron that has just been seen to start on this machine, or the reason there is none.
 * @returns {Promise<Electron>}
 */
export async function findElectron() {
  if (!hasDisplay()) return { reason: 'there is no display' }
  // Editors built on Electron leave this set in their terminals, and it turns Electron into Node.
  delete process.env.ELECTRON_RUN_AS_NODE

  const notDownloaded = await download()
  if (notDownloaded) return { reason: `its runtime could not be downloaded (${notDownloaded})` }

  const program = String(createRequire(import.meta.url)(electronPackage))
  if (!existsSync(program)) return { reason: `its runtime is not at ${program}` }

  // Chromium refuses to start as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  // Wayland lets no app put a window on the projector, but its X server does.
  if (process.env.WAYLAND_DISPLAY && process.env.DISPLAY) flags.push('--ozone-platform=x11')
  const runtime = { program, flags }
  const notStarted = await probe(runtime)
  if (!notStarted) return runtime
  const advice = sandboxAdvice(notStarted, program)
  return { reason: `it does not start here (${notStarted})`, advice }
}
