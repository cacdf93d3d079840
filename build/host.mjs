import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { hasDisplay, openInBrowser } from './display.mjs'
import { findElectron } from './electron-runtime.mjs'
import { notice } from './notice.mjs'
import { out, root } from './paths.mjs'
import { launch } from './processes.mjs'

/** @typedef {import('./processes.mjs').Running} Running */

/**
 * @param {string[]} args
 * @param {(url: string) => void} onReferee
 * @returns {Running}
 */
function serve(args, onReferee) {
  const running = launch(process.execPath, [join(out, 'cli.cjs'), 'serve', ...args], {
    stdio: ['inherit', 'pipe', 'inherit'],
  })
  const output = /** @type {import('node:stream').Readable} */ (running.child.stdout)
  createInterface(output).on('line', (line) => {
    console.log(line)
    const url = /^referee (http\S+)$/.exec(line)?.[1]
    if (url) onReferee(url)
  })
  return running
}

/**
 * Chooses the desktop app, or `serve` and a browser where Electron cannot run.
 * @returns {Promise<(args: string[]) => Running>} a function that starts the chosen host
 */
export async function chooseHost() {
  const electron = await findElectron()
  if ('program' in electron) {
    return (args) => launch(electron.program, [root, ...args, ...electron.flags])
  }
  notice(`Electron cannot run: ${electron.reason}. Serving Close Call to a browser instead.`)
  if (electron.advice) notice(electron.advice)
  let opened = false
  return (args) =>
    serve(args, (url) => {
      if (!opened && hasDisplay()) openInBrowser(url)
      opened = true
    })
}
