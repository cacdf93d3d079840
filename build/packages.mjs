import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { notice, SetupError } from './notice.mjs'
import { npm } from './npm.mjs'
import { root } from './paths.mjs'

/**
 * @typedef {object} Locked
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {boolean} [link]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [optionalDependencies]
 */
/** @typedef {{ version?: string, packages?: Record<string, Locked> }} Manifest */

/**
 * @param {string} file a package.json or a lock file
 * @returns {Manifest | undefined} nothing if it is missing or damaged
 */
function readManifest(file) {
  try {
    /** @type {unknown} */
    const manifest = JSON.parse(readFileSync(join(root, file), 'utf8'))
    return /** @type {Manifest} */ (manifest)
  } catch {
    return undefined
  }
}

/**
 * @param {Locked | undefined} locked
 * @returns {boolean}
 */
function isForThisMachine(locked) {
  return Boolean(locked?.os?.includes(process.platform) && locked.cpu?.includes(process.arch))
}

/**
 * Compares the lock file with what is on disk, so an install made by hand counts too.
 * @returns {boolean}
 */
export function packagesAreCurrent() {
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return false
  const wanted = readManifest('package-lock.json')?.packages ?? {}

  /**
   * @param {string} folder
   * @returns {boolean}
   */
  function isInstalled(folder) {
    const installed = readManifest(`${folder}/package.json`)
    if (!installed) return false
    return wanted[folder]?.link ?? installed.version === wanted[folder]?.version
  }

  /**
   * npm leaves a tool's native part out under an old Node, or when run on another system.
   * @param {Locked} locked
   * @returns {boolean}
   */
  function hasNativePart(locked) {
    const parts = Object.keys(locked.optionalDependencies ?? {})
      .map((name) => `node_modules/${name}`)
      .filter((folder) => isForThisMachine(wanted[folder]))
    return parts.length === 0 || parts.some(isInstalled)
  }

  const required = Object.entries(wanted).filter(([folder, { optional }]) => folder && !optional)
  return (
    required.length > 0 &&
    required.every(([folder, locked]) => isInstalled(folder) && hasNativePart(locked))
  )
}

/** @returns {Promise<void>} */
export async function installPackages() {
  notice('Installing packages.')
  // No package needs its install script, and npm's default one for SQLite wants a compiler.
  const wanted = ['--ignore-scripts', '--include=dev', '--include=optional']
  // An outer `npm install --global` or `npm pack --dry-run` hands its settings down.
  const here = ['--prefix', root, '--global=false', '--dry-run=false']
  if (!(await npm(['ci', ...wanted, ...here, '--no-audit', '--no-fund']))) {
    throw new SetupError('The packages could not be installed: see what npm said above.')
  }
}
