import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect } from '@playwright/test'
import { resourcesOf, SQLITE, test } from './packaged'

const withSlashes = (path) => path.replaceAll(sep, '/')

test('the program cannot be run as Node, be debugged as Node, or load other code', async ({
  program,
}) => {
  const wire = await getCurrentFuseWire(program)
  const isOn = (fuse) => wire[FuseV1Options[fuse]] === '1'.charCodeAt(0)
  const fuses = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
    'EnableEmbeddedAsarIntegrityValidation',
    'OnlyLoadAppFromAsar',
  ]
  expect(fuses.filter(isOn)).toEqual(fuses.slice(-2))
})

test('the package holds the app, one SQLite binary and the licences, and nothing else', ({
  program,
}) => {
  const resources = resourcesOf(program)
  const onDisk = readdirSync(join(resources, '..'), { recursive: true }).map(withSlashes)
  expect(onDisk.filter((file) => file.endsWith('.node'))).toEqual([
    expect.stringContaining(`app.asar.unpacked/${SQLITE}`),
  ])

  const archived = listPackage(join(resources, 'app.asar'))
    .map((path) => withSlashes(path).slice(1))
    .filter((path) => /\.\w+$/.test(path))
    .filter((path) => !/^(out\/renderer|node_modules\/better-sqlite3\/lib)\//.test(path))
    .filter((path) => !/^out\/worker\..+\.cjs$/.test(path))
  expect(archived.sort()).toEqual([
    'node_modules/better-sqlite3/package.json',
    SQLITE,
    'out/backup-worker.cjs',
    'out/main.cjs',
    'out/preload.cjs',
    'out/worker.cjs',
    'package.json',
  ])

  const read = (name) => readFileSync(join(resources, name), 'utf8')
  expect(read('LICENSE.txt')).toContain('The Close Call authors')
  expect(read('THIRD-PARTY-NOTICES.txt')).toContain('SIL OPEN FONT LICENSE')
})
