import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../build/paths.mjs'
import { runTool, tinyProject } from './tiny-project'

const PACKAGES = ['electron', 'better-sqlite3', 'ws', 'vue', '@vue/reactivity', 'zod', 'reka-ui']

/** A file, what it imports, and the rule that this breaks. */
const IMPORTS = [
  ['shared/base/a.ts', '../engine/b', 'against-the-layers'],
  ['shared/games/dream/a.ts', '@shared/protocol/b', 'against-the-layers'],
  ['electron/store/a.ts', '../features/league', 'against-the-layers'],
  ['electron/app/a.ts', '../desktop/b', 'against-the-layers'],
  ['renderer/games/dream/A.vue', '@renderer/referee/B.vue', 'against-the-layers'],
  ['renderer/ui/A.vue', 'type @renderer/table/b', 'against-the-layers'],
  ['renderer/link/a.ts', 'later ../screen/b', 'against-the-layers'],
  ['shared/league/a.ts', '../tournament/b'],
  ['shared/protocol/a.ts', '../base/b'],
  ['renderer/features/league/A.vue', '@renderer/games/b'],
  ['renderer/games/dream/a.ts', '@renderer/features/league/b', 'game-to-feature'],

  ['electron/server/a.ts', '../store/b', 'server-files-store'],
  ['electron/files/a.ts', '../server/b', 'server-files-store'],
  ['electron/store/players/a.ts', '../b'],
  ['electron/desktop/a.ts', '../worker', 'entry-file'],

  ['electron/features/decks/a.ts', '../league/b', 'feature-insides'],
  ['electron/features/decks/a.ts', '../league/planning', 'feature-insides'],
  ['electron/features/a.ts', './league/b', 'feature-insides'],
  ['electron/command-line/a.ts', '../features/league/b', 'feature-insides'],
  ['electron/desktop/a.ts', '../features/league/b', 'feature-insides'],
  ['electron/features/decks/a.ts', '../league'],
  ['electron/features/league/a.ts', './b'],
  ['electron/command-line/a.ts', '../features/league'],
  ['electron/app/a.ts', '../features/league/b'],
  ['electron/cli.ts', './features/league/b'],

  ['renderer/ui/A.vue', '../../electron/server/b', 'outside-its-folder'],
  ['electron/main.ts', '@renderer/table/b', 'outside-its-folder'],
  ['shared/base/a.ts', '../../electron/store/b', 'outside-its-folder'],
  ['electron/app/a.ts', '../../lib/b', 'outside-its-folder'],
  ['electron/store/a.ts', '@shared/protocol/b'],
  ['renderer/ui/a.ts', './nowhere', 'not-found'],

  ['electron/app/a.ts', 'type electron', 'electron'],
  ['renderer/ui/a.ts', 'electron', 'electron'],
  ['electron/main.ts', 'electron'],
  ['electron/desktop/a.ts', 'electron'],
  ['electron/desktop/a.ts', 'better-sqlite3', 'sqlite'],
  ['electron/store/a.ts', 'better-sqlite3'],
  ['shared/base/a.ts', 'fs/promises', 'node'],
  ['renderer/ui/a.ts', 'path', 'node'],
  ['renderer/ui/a.ts', 'ws', 'node'],
  ['electron/server/a.ts', 'node:http'],
  ['shared/base/a.ts', 'vue', 'vue'],
  ['electron/platform/a.ts', '@vue/reactivity'],

  ['renderer/phone/A.vue', 'zod', 'too-heavy-for-phones'],
  ['renderer/phone/a.ts', '@renderer/link/room', 'too-heavy-for-phones'],
  ['renderer/games/dream/phone/a.ts', 'reka-ui', 'too-heavy-for-phones'],
  ['renderer/games/dream/phone/a.ts', '@shared/games/b', 'too-heavy-for-phones'],
  ['renderer/games/dream/phone/a.ts', 'type @shared/games/b'],
]

const IMPORTED = [
  ...['base', 'engine', 'games', 'protocol', 'tournament'].map((name) => `shared/${name}/b.ts`),
  ...['desktop', 'features/league', 'server', 'store'].map((name) => `electron/${name}/b.ts`),
  ...['features/league', 'games', 'screen', 'table'].map((name) => `renderer/${name}/b.ts`),
  ...PACKAGES.map((name) => `node_modules/${name}/index.js`),
  'electron/features/league/index.ts',
  'electron/features/league/planning/index.ts',
  'electron/worker.ts',
  'renderer/link/room.ts',
  'renderer/referee/B.vue',
  'lib/b.ts',
]

const empty = (names) => Object.fromEntries(names.map((name) => [name, '']))
const component = (script) => `<script setup lang="ts">\n${script}\n</script>`

function statement(what) {
  const [name, how] = what.split(' ').reverse()
  if (how === 'type') return `import type { B } from '${name}'`
  return how === 'later' ? `await import('${name}')` : `import { b } from '${name}'`
}

async function cruise(files) {
  const config = join(root, 'build/dependency-cruiser.mjs')
  const args = ['-c', config, '-T', 'json', 'shared', 'electron', 'renderer']
  const folder = tinyProject({ ...empty(IMPORTED), ...files })
  const { stdout } = await runTool('dependency-cruiser/bin/dependency-cruiser.mjs', args, folder)
  const { violations, error } = JSON.parse(stdout).summary
  expect(error).toBe(violations.length)
  return violations
}

test('each import breaks the rule that it should, and no other', async () => {
  const files = {}
  for (const [file, what] of IMPORTS) files[file] = `${files[file] ?? ''}${statement(what)}\n`
  for (const file in files) if (file.endsWith('.vue')) files[file] = component(files[file])
  const broken = (await cruise(files)).map((it) => [it.from, it.unresolvedTo, it.rule.name])
  const expected = IMPORTS.filter(([, , rule]) => rule).map(([file, what, rule]) => [
    file,
    what.split(' ').at(-1),
    rule,
  ])
  expect(broken.toSorted()).toEqual(expected.toSorted())
})

test('a cycle of types through a component fails, as does a file in no layer', async () => {
  const strays = ['electron/host/a.ts', 'renderer/a.ts', 'shared/utils/a.ts']
  const violations = await cruise({
    ...empty(strays),
    'renderer/ui/A.vue': component(statement('type @renderer/ui/a')),
    'renderer/ui/a.ts': statement('type ./A.vue'),
  })
  expect(violations.map(({ rule, from }) => `${rule.name} ${from}`).toSorted()).toEqual([
    expect.stringMatching(/^cycle renderer\/ui\//),
    ...strays.map((file) => `in-no-layer ${file}`),
  ])
})

test('knip finds what nothing uses, and a source file that only a test uses', async () => {
  const folder = tinyProject({
    'package.json': JSON.stringify({ devDependencies: { vue: '*', zod: '*' } }),
    'renderer/phone/main.ts': "import 'vue'\nimport './App.vue'",
    'renderer/phone/App.vue': component("import { shown } from '@shared/base/a'\nshown()"),
    'shared/base/a.ts': [
      ...['shown', 'tested', 'spare'].map((name) => `export function ${name}() {}`),
      'export type Spare = 1',
    ].join('\n'),
    'tests/a.test.ts': "import { tested } from '@shared/base/a'\nimport '@shared/base/b'\ntested()",
    ...empty(['shared/base/b.ts', 'renderer/ui/Spare.vue', 'renderer/ui/spare.css']),
  })
  async function unused(...flags) {
    const args = [
      '-c',
      join(root, 'build/knip.mjs'),
      '--reporter=json',
      '--no-config-hints',
      ...flags,
    ]
    const { failed, stdout } = await runTool('knip/bin/knip.js', args, folder)
    expect(failed).toBe(true)
    const found = JSON.parse(stdout).issues.flatMap(({ file: _, ...kinds }) => Object.values(kinds))
    return found.flatMap((issues) => issues.map(({ name }) => name)).toSorted()
  }
  const files = ['renderer/ui/Spare.vue', 'renderer/ui/spare.css']
  expect(await unused()).toEqual(['Spare', ...files, 'spare', 'zod'])
  expect(await unused('--production', '--files')).toEqual([...files, 'shared/base/b.ts'])
})
