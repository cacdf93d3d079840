import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { out } from '../../build/paths.mjs'

test.each([
  ['main.cjs', ['better-sqlite3', 'electron']],
  ['cli.cjs', ['better-sqlite3']],
  ['worker.cjs', []],
  ['backup-worker.cjs', ['better-sqlite3']],
  ['preload.cjs', ['electron']],
])('out/%s needs only Node and %j', (bundle, packages) => {
  const calls = readFileSync(join(out, bundle), 'utf8').matchAll(/\b_*require\("([^"]+)"\)/g)
  const needed = new Set([...calls].map((call) => call[1]).filter((name) => !isBuiltin(name)))
  expect([...needed].sort()).toEqual(packages)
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
