import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { out, root } from '../../build/paths.mjs'
import { freshCheckout } from './checkout'

function installAndRun({ home, npm }, source) {
  const cafe = join(home, 'cafe')
  mkdirSync(cafe)
  npm(['install', '--prefix', cafe, source], cafe)
  const installed = join(cafe, 'node_modules', 'close-call')
  expect(existsSync(join(installed, 'out/renderer/referee/index.html'))).toBe(true)
  expect(existsSync(join(installed, 'electron'))).toBe(false)
  return JSON.parse(npm(['exec', '--no', '--', 'close-call', 'replay'], cafe))
}

test('a tarball packed from a fresh checkout installs a working command', () => {
  const checkout = freshCheckout()
  const tarball = checkout.npm(['pack', '--silent']).trim()
  expect(installAndRun(checkout, checkout.path(tarball)).args).toEqual(['replay'])
})

test('a git URL installs a working command', () => {
  const checkout = freshCheckout()
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) {
    const config = settings.flatMap((setting) => ['-c', setting])
    execFileSync('git', [...config, ...args], { cwd: checkout.folder, stdio: 'pipe' })
  }
  expect(installAndRun(checkout, `git+${pathToFileURL(checkout.folder)}`).args).toEqual(['replay'])
})

test('the lock file names no registry', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('"resolved"')
})

test.each([
  ['main.cjs', ['better-sqlite3', 'electron']],
  ['cli.cjs', ['better-sqlite3']],
  ['worker.cjs', []],
  ['assistant.cjs', ['better-sqlite3']],
  ['preload.cjs', ['electron']],
])('out/%s needs only Node and %j', (bundle, packages) => {
  const calls = readFileSync(join(out, bundle), 'utf8').matchAll(/\b_*require\("([^"]+)"\)/g)
  const needed = new Set([...calls].map((call) => call[1]).filter((name) => !isBuiltin(name)))
  expect([...needed].sort()).toEqual(packages)
})
