import { spawn } from 'node:child_process'
import { constants } from 'node:os'

/** @typedef {import('node:child_process').ChildProcess} ChildProcess */
/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */
/**
 * @typedef {object} Ending
 * @property {number | null} code
 * @property {NodeJS.Signals | null} signal
 * @property {NodeJS.Signals} [interruption] a signal that this process got meanwhile
 * @property {Error} [error] why the program never started
 */
/** @typedef {{ child: ChildProcess, ended: Promise<Ending> }} Running */

const windows = process.platform === 'win32'

/** @type {NodeJS.Signals[]} */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP']

/**
 * Like spawn, but also for Windows batch files, which only a shell can run.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {ChildProcess}
 */
export function spawnProgram(program, args, options) {
  if (!windows || !/\.(cmd|bat)$/i.test(program)) return spawn(program, args, options)
  const line = [program, ...args].map((word) => `"${word}"`).join(' ')
  return spawn(line, { ...options, shell: true })
}

/**
 * SIGKILL cannot be passed on, so a shell waits on a pipe from this process and kills the child
 * if the pipe closes without a word. Windows ends a process's children by itself.
 * @param {ChildProcess} child
 * @returns {void}
 */
function tether(child) {
  if (windows || child.pid === undefined) return
  const guard = spawn('/bin/sh', ['-c', `read released || kill -9 ${child.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  guard.stdin.on('error', () => guard.kill())
  child.once('exit', () => guard.stdin.end('\n'))
}

/**
 * Starts a program that gets this process's signals and cannot outlive it.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Running}
 */
export function launch(program, args, options = {}) {
  /** @type {NodeJS.Signals | undefined} */
  let interruption
  /**
   * @param {NodeJS.Signals} signal
   * @returns {void}
   */
  function passOn(signal) {
    interruption = signal
    // A Windows console signals the child too, and kill() there would cut its shutdown short.
    if (!windows) child.kill(signal)
  }
  for (const signal of stopSignals) process.on(signal, passOn)

  const child = spawnProgram(program, args, { stdio: 'inherit', ...options })
  tether(child)

  /** @type {Promise<Ending>} */
  const ended = new Promise((resolve) => {
    child.once('error', (error) => resolve({ code: 1, signal: null, error }))
    child.once('close', (code, signal) => resolve({ code, signal, interruption }))
  })
  return {
    child,
    ended: ended.finally(() => {
      for (const signal of stopSignals) process.off(signal, passOn)
    }),
  }
}

/**
 * Ends this process with a child's exit status or signal.
 * @param {Ending} ending
 * @returns {never}
 */
export function endLike({ code, signal, error }) {
  if (error) throw error
  if (!signal) process.exit(code ?? 1)
  process.kill(process.pid, windows ? 'SIGTERM' : signal)
  process.exit(128 + constants.signals[signal])
}

/**
 * Runs one step of a script, its output on standard error. Ctrl+C ends the whole script.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<{ ok: boolean, errors: string }>} `errors` holds standard error, if piped
 */
export async function step(program, args, options = {}) {
  const { child, ended } = launch(program, args, { stdio: ['ignore', 2, 2], ...options })
  let errors = ''
  child.stderr?.on('data', (chunk) => (errors += String(chunk)))
  const { code, interruption, error } = await ended
  if (interruption) endLike({ code: null, signal: interruption })
  return { ok: code === 0, errors: error?.message ?? errors }
}
