/** @typedef {import('dependency-cruiser').IForbiddenRuleType} Rule */

/** Each folder's layers, from the top. A file imports from its own layer and from those below. */
const LAYERS = {
  shared: [
    ['protocol'],
    ['league', 'tournament', 'agenda', 'library'],
    ['games', 'decks', 'score-sheets'],
    ['engine', 'seating', 'ranking'],
    ['base'],
  ],
  electron: [
    ['desktop', 'command-line'],
    ['app'],
    ['features'],
    ['server', 'files', 'store'],
    ['platform'],
  ],
  renderer: [['referee', 'screen', 'phone'], ['features', 'games'], ['table'], ['ui', 'link']],
}

const ENTRY_FILES = '^electron/[^/]+$'
const FEATURE_INSIDES = '^electron/features/[^/]+/(?!index\\.ts$)'

/** @type {(top: string, folders: string[]) => string} */
const inFolders = (top, folders) => `^${top}/(${folders.join('|')})/`

/** @type {(...names: string[]) => string} */
const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`

/** @type {Rule[]} */
const layers = Object.entries(LAYERS).flatMap(([top, row]) =>
  row.slice(1).map((layer, above) => ({
    name: 'against-the-layers',
    comment: 'Imports go down the layers. Move what is needed down, or pass it in from above.',
    from: { path: inFolders(top, layer) },
    to: { path: inFolders(top, row.slice(0, above + 1).flat()) },
  })),
)

/** @type {Rule[]} */
const folders = [
  {
    name: 'outside-its-folder',
    comment: 'Each folder imports only itself and shared/. Move what two need to shared/.',
    from: { path: '^(shared|electron|renderer)/' },
    to: {
      pathNot: ['^($1|shared)/', '(^|/)node_modules/', '^package\\.json$'],
      dependencyTypesNot: ['core'],
      couldNotResolve: false,
    },
  },
  {
    name: 'entry-file',
    comment: 'An entry file starts a process, so nothing imports it.',
    from: { path: '^electron/' },
    to: { path: ENTRY_FILES },
  },
  {
    name: 'server-files-store',
    comment: 'server/, files/ and store/ know nothing of each other. A feature joins them.',
    from: { path: '^electron/(server|files|store)/' },
    to: { path: '^electron/(server|files|store)/', pathNot: '^electron/$1/' },
  },
  {
    name: 'game-to-feature',
    comment: 'A game gets what it needs from renderer/table.',
    from: { path: '^renderer/games/' },
    to: { path: '^renderer/features/' },
  },
  {
    name: 'feature-insides',
    comment: 'A feature reaches another through its index.ts.',
    from: { path: '^electron/features/([^/]+)' },
    to: { path: FEATURE_INSIDES, pathNot: '^electron/features/$1/' },
  },
  {
    name: 'feature-insides',
    comment: "Go through the feature's index.ts, or through electron/app.",
    from: { path: '^electron/(desktop|command-line)/' },
    to: { path: FEATURE_INSIDES },
  },
]

/** @type {Rule[]} */
const libraries = [
  {
    name: 'electron',
    comment: 'Only electron/main.ts and electron/desktop/ use Electron: the host runs without it.',
    from: { path: '^(shared|electron|renderer)/', pathNot: '^electron/(main\\.ts$|desktop/)' },
    to: { path: packages('electron') },
  },
  {
    name: 'sqlite',
    comment: 'Only electron/store/ opens SQLite.',
    from: { path: '^(shared|electron|renderer)/', pathNot: '^electron/store/' },
    to: { path: packages('better-sqlite3') },
  },
  ...[
    { dependencyTypes: /** @type {['core']} */ (['core']) },
    { path: packages('ws', 'sirv') },
  ].map((to) => ({
    name: 'node',
    comment: 'Only electron/ runs on Node.',
    from: { path: '^(shared|renderer)/' },
    to,
  })),
  {
    name: 'vue',
    comment: 'Only renderer/ draws pages.',
    from: { path: '^(shared|electron)/' },
    to: {
      path: packages('vue', 'pinia', 'reka-ui', '@vue', '@lucide'),
      pathNot: packages('@vue/reactivity'),
    },
  },
  {
    name: 'too-heavy-for-phones',
    comment:
      'A phone loads no zod, reka-ui, web font or game rules. Put what it needs in its view.',
    from: { path: '^renderer/(.*/|)phone/' },
    to: {
      path: [
        packages('zod', 'reka-ui', '@fontsource-variable'),
        '^shared/games/',
        '^renderer/link/room\\.ts$',
      ],
      dependencyTypesNot: ['type-only', 'type-import'],
    },
  },
]

/** @type {Rule[]} */
const everywhere = [
  {
    name: 'cycle',
    comment: 'Move what both files need, types too, into a third.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'not-found',
    comment: 'No other rule can judge an import that leads nowhere.',
    from: {},
    to: { couldNotResolve: true },
  },
]

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [...layers, ...folders, ...libraries, ...everywhere].map((rule) => ({
    ...rule,
    severity: 'error',
  })),
  // It requires an import that no file can have, so it fails every file that it selects.
  required: Object.entries(LAYERS).map(([top, row]) => ({
    name: 'in-no-layer',
    comment: 'Move it into a layer, or give its folder one in build/dependency-cruiser.mjs.',
    severity: 'error',
    module: { path: `^${top}/`, pathNot: [inFolders(top, row.flat()), ENTRY_FILES] },
    to: { path: '^$' },
  })),
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    cache: { strategy: 'content' },
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      extensions: ['.ts', '.js', '.d.ts'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
