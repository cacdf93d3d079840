import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { out } from '../../build/paths.mjs'
import { run } from '../electron/command-line/command'
import { tempFolder } from '../electron/data-folder'

const LARGE = [
  '@dicebear/open-peeps',
  '@jsquash/jpeg',
  'jschardet',
  'read-excel-file',
  'write-excel-file',
]

const textOf = (file) => readFileSync(join(out, file), 'utf8')
const requiredBy = (file) =>
  [...textOf(file).matchAll(/\b_*require\("(?:\.\/)?([^"]+)"\)/g)].map((call) => call[1])

test.each([
  ['main.cjs', ['better-sqlite3', 'electron']],
  ['cli.cjs', ['better-sqlite3']],
  ['worker.cjs', []],
  ['backup-worker.cjs', ['better-sqlite3']],
  ['preload.cjs', ['electron']],
])('out/%s needs only Node and %j', (bundle, packages) => {
  const parts = readdirSync(out).filter((name) => name.startsWith(bundle.replace(/cjs$/, '')))
  const needed = new Set(parts.flatMap(requiredBy).filter((name) => !isBuiltin(name)))
  for (const part of parts) needed.delete(part)
  expect([...needed].sort()).toEqual(packages)
})

test.each([
  ['seat', []],
  ['export players', []],
  ['import players missing.csv', []],
  ['export deck --format xlsx --out deck.xlsx', ['jschardet', 'write-excel-file']],
  ['serve --port none', ['@dicebear/open-peeps']],
])('of the large libraries, close-call %s loads %j', (command, libraries) => {
  const list = join(tempFolder(), 'list.cjs')
  writeFileSync(
    list,
    `process.on('exit', () => console.log(JSON.stringify(Object.keys(require.cache))))`,
  )
  const { stdout } = run(command.split(' '), tempFolder(), ['--require', list])
  const files = JSON.parse(stdout.trim().split('\n').at(-1))
  const loaded = files.map((file) => readFileSync(file, 'latin1')).join()
  expect(LARGE.filter((name) => loaded.includes(`node_modules/${name}/`))).toEqual(libraries)
})

test.each([
  ['a page’s code', 'pinia', 'Permission is hereby granted'],
  ['the host’s code', 'ws', 'Permission is hereby granted'],
  ['a package with no licence file', 'sirv', 'Its author is'],
  ['the font', '@fontsource-variable/bricolage-grotesque', 'SIL OPEN FONT LICENSE'],
  ['the portraits', '@dicebear/open-peeps', 'CC0 1.0'],
  ['the JPEG codec', '@jsquash/jpeg', 'libjpeg-turbo'],
  ['the WebP codec', '@jsquash/webp', 'Google Inc'],
  ['the XML parser inside the Excel reader', 'read-excel-file', 'Nico Rehwaldt'],
])('the notices give the licence of %s', (_what, name, words) => {
  const notices = readFileSync(join(out, 'THIRD-PARTY-NOTICES.txt'), 'utf8').split('='.repeat(80))
  expect(notices.find((notice) => notice.includes(`\n${name} `))).toContain(words)
})
