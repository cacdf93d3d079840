import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { findProgram } from '../../build/find-program.mjs'
import { root } from '../../build/paths.mjs'
import { spawnProgram } from '../../build/processes.mjs'
import { connect, get } from '../electron/client'
import { tempFolder } from '../electron/data-folder'
import { spawnServer } from '../electron/server-process'
import { freshCheckout } from './checkout'

const A_WHOLE_INSTALL = { timeout: 900_000 }

async function npm(args, cwd) {
  const child = spawnProgram(findProgram(['npm']), ['--prefer-offline', '--no-audit', ...args], {
    cwd,
    env: { ...process.env, npm_config_loglevel: 'error' },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  onTestFinished(() => void child.kill())
  const printed = [child.stdout, child.stderr].map(async (all) => (await all.toArray()).join(''))
  const [status] = await once(child, 'close')
  expect(status, await printed[1]).toBe(0)
  return printed[0]
}

/** A repository of the files as they are now, whether or not they are committed. */
function repository() {
  const folder = tempFolder()
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' })
  const files = git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0').filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(folder, file))
  }
  git(folder, 'init')
  git(folder, 'add', '.')
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  git(folder, ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Start')
  return folder
}

async function installAndPlay(source) {
  const cafe = tempFolder()
  await npm(['install', '--prefix', cafe, source], cafe)
  const installed = join(cafe, 'node_modules', 'close-call')
  const has = (name) => existsSync(join(installed, name))
  expect(['LICENSE', 'out/THIRD-PARTY-NOTICES.txt', 'electron'].map(has)).toEqual([
    true,
    true,
    false,
  ])

  const data = ['--data', join(cafe, 'data')]
  const command =
    process.platform === 'win32'
      ? join(installed, 'build/close-call.mjs')
      : join(cafe, 'node_modules/.bin/close-call')
  const serve = [process.execPath, command, 'serve', ...data, '--port', '0']
  const host = spawnServer(serve, { cwd: cafe })
  onTestFinished(() => host.stop('SIGKILL'))
  const { referee: url } = await host.addresses
  expect(host.lines[0]).toMatch(/^referee http/)

  for (const page of ['/referee/', '/screen/', '/phone/']) {
    const script = /src="(\/assets\/[^"]+\.js)"/.exec((await get(url, page)).body)[1]
    expect((await get(url, script)).status).toBe(200)
  }
  const referee = await connect(url)
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await referee.scoreRound([10, 30, 16])
  expect(referee.match.finished).toBe(true)
  await host.stop('SIGTERM')

  const standings = ['close-call', 'export', 'standings', '--format', 'json', ...data]
  const exported = await npm(['exec', '--no', '--', ...standings], cafe)
  expect(JSON.parse(exported).map(({ name }) => name)).toEqual(['East', 'South', 'North'])
}

test('installed from `npm pack`, the command serves a match', A_WHOLE_INSTALL, async () => {
  const folder = tempFolder()
  const tarball = await npm(['pack', '--silent', '--pack-destination', folder], root)
  await installAndPlay(join(folder, tarball.trim()))
})

test('installed from a git URL, the command serves a match', A_WHOLE_INSTALL, async () => {
  await installAndPlay(`git+${pathToFileURL(repository())}`)
})

test('`npm pack` sets a fresh checkout up first', () => {
  const [{ files }] = JSON.parse(freshCheckout().npm(['pack', '--dry-run', '--json', '--silent']))
  expect(files.map(({ path }) => path)).toContain('out/cli.cjs')
})

test('the lock file names no registry', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('"resolved"')
})
