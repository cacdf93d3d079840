import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { out, root } from './paths.mjs'

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Bundled */

const PREAMBLE = `Close Call contains the code, fonts and art below, each under its own licence.
This software is based in part on the work of the Independent JPEG Group.
SQLite is in the public domain. better-sqlite3, Electron and Chromium bring their own notices.`

/**
 * @param {string} file
 * @returns {unknown}
 */
function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'))
}

/**
 * Reads and deletes the lists that Vite's `build.license` wrote beside each bundle.
 * @returns {Bundled[]}
 */
function takeLists() {
  const lists = readdirSync(out, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.licences.json'))
    .map((name) => join(out, name))
  const bundled = lists.flatMap((list) => /** @type {Bundled[]} */ (readJson(list)))
  for (const list of lists) rmSync(list)
  return bundled.sort((a, b) => (a.name < b.name ? -1 : 1))
}

/**
 * @param {Bundled} bundled
 * @returns {string}
 */
function termsOf({ name, text }) {
  const folder = join(root, 'node_modules', name)
  if (!text) {
    const manifest = readJson(join(folder, 'package.json'))
    const { author } = /** @type {{ author?: string | { name: string } }} */ (manifest)
    const holder = typeof author === 'object' ? author.name : author
    return `The package names its licence, and has no copy of it. Its author is ${holder ?? 'not named'}.`
  }
  if (name === 'read-excel-file') {
    const saxen = readFileSync(join(root, 'node_modules', 'saxen', 'LICENSE'), 'utf8').trim()
    return `${text}\n\nIt holds a copy of saxen:\n\n${saxen}`
  }
  // jSquash keeps the licence of the codec that it compiled apart from its own.
  const codec = join(folder, 'codec', 'LICENSE.codec.md')
  return existsSync(codec) ? `${text}\n\n${readFileSync(codec, 'utf8').trim()}` : text
}

/**
 * Gathers the licences of all that was bundled into one file, giving each text once.
 * @returns {void}
 */
export function writeNotices() {
  /** @type {Map<string, Set<string>>} */
  const covered = new Map()
  for (const bundled of takeLists()) {
    const { name, version, identifier = 'see below' } = bundled
    const terms = termsOf(bundled)
    covered.set(terms, new Set(covered.get(terms)).add(`${name} ${version} (${identifier})`))
  }
  const notices = [...covered].map(([terms, names]) =>
    ['='.repeat(80), ...names, '', terms].join('\n'),
  )
  writeFileSync(join(out, 'THIRD-PARTY-NOTICES.txt'), `${[PREAMBLE, ...notices].join('\n\n')}\n`)
}
