import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { configuration } from './electron-builder.mjs'
import { onModernNode } from './modern-node.mjs'
import { fail, notice, SetupError } from './notice.mjs'
import { root } from './paths.mjs'
import { setUp } from './set-up.mjs'

/** @returns {{ dir?: boolean, out?: string }} */
function readOptions() {
  try {
    return parseArgs({ options: { dir: { type: 'boolean' }, out: { type: 'string' } } }).values
  } catch {
    throw new SetupError('Usage: npm run package -- [--dir] [--out FOLDER]')
  }
}

/** @returns {{ version: string, folder?: string }} */
function chooseElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!override) {
    /** @type {unknown} */
    const manifest = createRequire(import.meta.url)('electron/package.json')
    return { version: /** @type {{ version: string }} */ (manifest).version }
  }
  const folder = resolve(override)
  if (!existsSync(join(folder, 'version'))) {
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no Electron.`)
  }
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '')
  notice(`Packaging with the Electron ${version} in ${folder}.`)
  return { version, folder }
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function explain(error) {
  // What electron-builder downloads with puts the request on its errors.
  const { options, message } = /** @type {Error & { options?: { url?: URL } }} */ (error)
  if (!options?.url) throw error
  const address = options.url.origin + options.url.pathname
  throw new SetupError(
    `Packaging needs ${address}, which is out of reach (${message}). Try again when online.`,
  )
}

/** @returns {Promise<void>} */
async function packageApp() {
  const { dir, out = join(root, 'release') } = readOptions()
  await setUp()
  const config = configuration(chooseElectron(), resolve(out))
  const { build, Platform } = await import('electron-builder')
  const targets = Platform.current().createTarget(dir ? 'dir' : undefined)
  await build({ projectDir: root, config, targets, publish: 'never' }).catch(explain)
  notice(`Close Call is packaged in ${resolve(out)}.`)
}

await onModernNode(packageApp).catch(fail)
// Left to end by itself, the process would get status 0 from electron-builder's exit hook.
process.exit()
