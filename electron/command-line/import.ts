import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import type { Layout } from '@shared/league/readings'
import { Library } from '@shared/library/library'
import { lineNoun, lowestWinsText } from '@shared/protocol/import-summary'
import type { Importable, ImportReport, Tally } from '@shared/protocol/imports'
import { applyImport, type FileImport } from '../features/imports'
import type { Progress } from '../features/jobs'
import { checkImportable } from '../files/imports/report'
import { readBytes } from '../files/read-bytes'
import { MAX_MEGABYTES } from '../files/sheets/limits'
import { withWorker } from '../platform/workers'
import { realWorld } from '../platform/world'
import { asRefusal } from '../server/refusals'
import { dataFolder } from '../store/data-folder'
import { DATABASE_FILE, openStore } from '../store/store'
import { readArguments, readFolder } from './arguments'
import { CHOICE_OPTIONS, choicesFrom, DECK_OPTIONS, flagsFor } from './import-flags'
import { importGames } from './import-games'
import { checkNoPrivateEvent } from './private-event'
import { withProgress } from './progress'
import { notify, oneLine, printRemarks } from './remarks'
import { workers } from './workers'

const LEAGUE_OPTIONS = { data: { type: 'string' }, ...CHOICE_OPTIONS } as const

const AS_POINTS =
  'Each evening was read as league points. --evenings scores reads them as one game’s scores.'

export function importFile(args: string[]): Promise<void> {
  const options = { ...LEAGUE_OPTIONS, ...DECK_OPTIONS }
  const [what] = parseArgs({ args, options, strict: false }).positionals
  return withWorker(
    () => workers('import'),
    async (worker) => {
      if (what === 'games') return importGames(args, worker).catch(refuseInOneLine)
      if (what !== 'deck') return importLeague(args, worker)
      const { importDeck } = await import('./import-deck')
      return importDeck(args, worker).catch(refuseInOneLine)
    },
  )
}

async function importLeague(args: string[], worker: FileImport['worker']): Promise<void> {
  const config = { args, options: LEAGUE_OPTIONS, allowPositionals: true } as const
  const { values, positionals } = readArguments(config)
  const [what, path, ...extra] = positionals
  if ((what !== 'players' && what !== 'results') || !path || extra.length > 0) {
    refuse(
      'usage',
      'Say what to import, and from one file: close-call import players|results|deck|games FILE',
    )
  }
  const folder = dataFolder(readFolder(values.data))
  checkNoPrivateEvent(folder)
  const file = { worker, name: basename(path), choices: choicesFrom(values) }
  await file.worker.call('take', { what, name: file.name, bytes: readBytes(path, MAX_MEGABYTES) })

  const report = await withProgress(`Importing ${what}`, (progress) =>
    importInto(folder, file, progress),
  ).catch(refuseInOneLine)
  console.log(summaryOf(what, report).join('\n'))
  for (const notice of noticesOf(report.layout, values.game)) notify(notice)
  printRemarks('Skipped', report.skipped, report.layout)
  printRemarks('Check', report.lookalikes, report.layout)
}

async function importInto(
  folder: string,
  file: FileImport,
  progress: Progress,
): Promise<ImportReport> {
  // No data folder is made for a file that is refused. One that is there has a library to read it by.
  if (!existsSync(join(folder, DATABASE_FILE))) await checkFile(file, new Library())
  const store = await openStore(folder)
  try {
    await checkFile(file, store.games.library())
    return await applyImport({ store, world: realWorld }, file, progress)
  } finally {
    store.close()
  }
}

async function checkFile({ worker, name, choices }: FileImport, library: Library): Promise<void> {
  await worker.call('read', choices, library.games)
  const faults = await worker.call('faults')
  const refusal = attempt(() => checkImportable(name, faults))
  if (!(refusal instanceof Refusal)) return
  refuse(refusal.code, `${refusal.message} ${flagsFor(faults.layout)}`.trim())
}

/** What was assumed about the file, for standard error. */
function noticesOf(layout: Layout, game: string | undefined): string[] {
  const { onlyGame, evenings, lowestWins } = layout
  const doubts = [
    ...(evenings === 'points' ? [AS_POINTS] : []),
    ...(lowestWins.length > 0 ? [lowestWinsText(layout)] : []),
    ...layout.doubts,
  ]
  if (game === undefined && onlyGame !== null) {
    return ['The sheet has no game column: --game gives the title.', ...doubts]
  }
  const isUnused = game !== undefined && onlyGame === null
  return isUnused
    ? ['--game was not used: it is for results with no game column.', ...doubts]
    : doubts
}

function refuseInOneLine(error: unknown): never {
  const { code, message } = asRefusal(error)
  throw new Refusal(code, oneLine(message))
}

function summaryOf(what: Importable, report: ImportReport): string[] {
  const { results, span, newPlayers, matchedPlayers, skipped, layout } = report
  const dates = span && (span.from === span.to ? span.from : `${span.from} to ${span.to}`)
  const ifAny = (label: string, tally: Tally): string[] =>
    tally.added + tally.alreadyHere > 0 ? [tallyLine(label, tally)] : []
  return [
    ...(what === 'results' ? [tallyLine('Results', results, dates)] : []),
    ...(layout.onlyGame === null ? [] : [oneLine(`Game: ${layout.onlyGame}`)]),
    `Players: ${newPlayers.count} added, ${matchedPlayers.count} matched`,
    ...ifAny('Points adjustments', report.adjustments),
    ...ifAny('Check-ins', report.checkIns),
    ...(skipped.count > 0 ? [`Skipped: ${counted(skipped.count, lineNoun(layout))}`] : []),
  ]
}

function tallyLine(label: string, { added, alreadyHere }: Tally, dates?: string | null): string {
  return `${label}: ${added} added${dates ? ` (${dates})` : ''}, ${alreadyHere} already here`
}
