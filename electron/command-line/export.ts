import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Season } from '@shared/league/season'
import { DECK_FILE_EXTENSION } from '@shared/protocol/deck-files'
import { EXPORT_FORMATS, EXPORTS } from '@shared/protocol/exports'
import { exportFile } from '../features/exports'
import type { Progress } from '../features/jobs'
import { League, LeagueWork } from '../features/league'
import { fileFault } from '../platform/faults'
import { workerInThisThread } from '../platform/workers'
import { dataFolder } from '../store/data-folder'
import { readStore, type Store } from '../store/store'
import { readArguments, readFolder } from './arguments'
import { print } from './output'
import { mentionPrivateEvent } from './private-event'
import { withProgress } from './progress'

type Flags = Partial<
  Record<'format' | 'out' | 'season' | 'name', string> & { 'full-names': boolean }
>

const DECK_FORMATS = [...EXPORT_FORMATS, DECK_FILE_EXTENSION] as const
const BINARY_FORMATS: Record<string, string> = {
  xlsx: 'A workbook',
  [DECK_FILE_EXTENSION]: 'A deck file',
}

export async function exportCommand(args: string[]): Promise<void> {
  const text = { type: 'string' } as const
  const options = { data: text, format: text, out: text, season: text, name: text }
  const { values, positionals } = readArguments({
    args,
    options: { ...options, 'full-names': { type: 'boolean' } },
    allowPositionals: true,
  })
  if (positionals.join(' ') === 'site') return siteCommand(values.data, values)
  if (values['full-names']) refuse('usage', '--full-names is for a site. Other exports have them.')
  const write = writerOf(positionals.join(' '), values)

  const folder = dataFolder(readFolder(values.data))
  const store = await readStore(folder)
  mentionPrivateEvent(folder)
  try {
    const bytes = await withProgress('Exporting', (progress) => write(store, progress))
    if (values.out === undefined) print(bytes)
    else await save(bytes, values.out)
  } finally {
    store.close()
  }
}

async function siteCommand(data: string | undefined, flags: Flags): Promise<void> {
  const { out, 'full-names': fullNames = false } = flags
  if (!out) refuse('usage', 'Name a folder for the site: close-call export site --out DIR')
  if (flags.format !== undefined || flags.name !== undefined) {
    refuse('usage', 'A site takes --out, --season and --full-names.')
  }
  const { exportSite } = await import('./export-site')
  const folder = dataFolder(readFolder(data))
  const store = await readStore(folder)
  try {
    const request = { out, fullNames, season: seasonCalled(store, flags.season) }
    const done = await withProgress('Exporting', (progress) =>
      exportSite({ store, folder, league: leagueOf(store, progress) }, request),
    )
    console.log(done)
  } finally {
    store.close()
  }
}

function writerOf(
  words: string,
  flags: Flags,
): (store: Store, progress: Progress) => Promise<Uint8Array> {
  if (words === 'deck') {
    if (flags.season !== undefined) refuse('usage', 'A deck has no season. --name chooses one.')
    const format = formatOf(DECK_FORMATS, flags)
    return async (store) => (await import('./export-deck')).exportDeck(store, flags.name, format)
  }
  const what = EXPORTS.find((each) => each === words)
  if (!what) refuse('usage', `Say what to export: close-call export ${EXPORTS.join('|')}|deck|site`)
  if (flags.name !== undefined) refuse('usage', '--name is for a deck. --season chooses a season.')
  const format = formatOf(EXPORT_FORMATS, flags)
  return (store, progress) => {
    const season = seasonCalled(store, flags.season)
    return exportFile({ store, league: leagueOf(store, progress) }, { what, format, season })
  }
}

function leagueOf(store: Store, progress: Progress): League {
  const { results } = store.backups.holdings()
  return new League(
    store,
    () => workerInThisThread(new LeagueWork()),
    (read) => progress(read, results),
  )
}

/** Without --format, a file whose name ends in .json, say, gets what its name promises. */
function formatOf<Format extends string>(
  formats: readonly Format[],
  { format: asked, out = '' }: Flags,
): Format | 'csv' {
  const format = formats.find((each) => each === (asked ?? extname(out).slice(1)))
  if (asked !== undefined && !format) {
    refuse('usage', `--format takes ${formats.join(', ')}, not "${asked}".`)
  }
  const binary = BINARY_FORMATS[format ?? '']
  if (binary && !out && process.stdout.isTTY) {
    refuse('usage', `${binary} cannot be shown in a terminal. Name a file with --out.`)
  }
  return format ?? 'csv'
}

function seasonCalled(store: Store, name: string | undefined): Season | null {
  if (name === undefined) return null
  const seasons = store.seasons.list()
  const season = seasons.find((each) => nameKey(each.name) === nameKey(name))
  if (season) return season
  const known = seasons.map((each) => `"${each.name}"`).join(', ') || 'none yet'
  refuse('no-such-season', `There is no season called "${name}". The seasons are: ${known}.`)
}

async function save(bytes: Uint8Array, path: string): Promise<void> {
  if (/\.db(-wal|-shm)?$/i.test(path)) {
    refuse('usage', `${path} is the name of a database. Choose another for --out.`)
  }
  await writeFile(path, bytes).catch((error: unknown) => {
    refuse('unwritable', `Cannot write ${path}: ${fileFault(error)}.`)
  })
}
