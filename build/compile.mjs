import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeNotices } from './licences.mjs'
import { notice, SetupError } from './notice.mjs'
import { out, root } from './paths.mjs'
import { step } from './processes.mjs'

const configFiles = ['package.json', 'package-lock.json', 'tsconfig.json']
const sources = ['shared', 'electron', 'renderer', 'build', ...configFiles]
const products = [
  'main.cjs',
  'cli.cjs',
  'worker.cjs',
  'backup-worker.cjs',
  'preload.cjs',
  'renderer',
]
const stamp = join(out, '.sources')

/**
 * @param {string} path relative to the checkout
 * @returns {string[]}
 */
function filesUnder(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false })
  if (!entry?.isDirectory()) return entry ? [path] : []
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`))
}

/**
 * Of contents, since times say nothing about a deleted file and too much after a checkout.
 * @returns {string}
 */
function fingerprint() {
  const hash = createHash('sha256')
  for (const file of sources.flatMap(filesUnder)) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)))
  }
  return hash.digest('hex')
}

/** @returns {boolean} */
export function isBuilt() {
  return products.every((name) => existsSync(join(out, name)))
}

/** @returns {boolean} */
export function buildIsCurrent() {
  return isBuilt() && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint()
}

/**
 * Builds one half of the app, after which out/ no longer counts as current.
 * @param {'main' | 'pages'} half
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function bundle(half) {
  rmSync(stamp, { force: true })
  return runVite(half)
}

/**
 * @param {'main' | 'pages' | 'script'} config
 * @param {string[]} flags
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function runVite(config, ...flags) {
  const vite = join(root, 'node_modules/vite/bin/vite.js')
  const args = [vite, 'build', '-c', `build/vite.${config}.config.ts`, '--logLevel', 'warn']
  // Under a test runner's NODE_ENV, Vite would bundle Vue's development build.
  const env = { ...process.env, NODE_ENV: 'production' }
  const { ok } = await step(process.execPath, [...args, ...flags], { cwd: root, env })
  return ok
}

/**
 * The parts that a bundle is split into change with its source, and an old one must not be shipped.
 * @returns {void}
 */
function removeBundles() {
  const names = existsSync(out) ? readdirSync(out) : []
  for (const name of names) if (name.endsWith('.cjs')) rmSync(join(out, name))
}

/** @returns {Promise<void>} */
export async function compile() {
  notice('Building Close Call.')
  const built = fingerprint()
  removeBundles()
  if (!(await bundle('main')) || !(await bundle('pages'))) {
    throw new SetupError('The build failed: see the errors above.')
  }
  writeNotices()
  writeFileSync(stamp, built)
}
