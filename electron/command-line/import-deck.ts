import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { refuse } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import { DECK_FILE_MEGABYTES } from '@shared/protocol/deck-files'
import type { DeckChoices, DeckReport } from '@shared/protocol/deck-imports'
import { deckName } from '@shared/protocol/decks'
import type { Basics } from '../features/basics'
import { addDeckFile, readDeckFile } from '../features/decks'
import { applyDeckImport, planDeckImport, type DeckImport } from '../features/imports'
import { isDeckFile } from '../files/decks/deck-file'
import { checkAnswered } from '../files/decks/questions'
import { checkImportable } from '../files/imports/report'
import { readBytes } from '../files/read-bytes'
import { columnLetters, quoted } from '../files/sheets/grid'
import { realWorld } from '../platform/world'
import { dataFolder } from '../store/data-folder'
import { DATABASE_FILE, openStore } from '../store/store'
import { readArguments, readFolder } from './arguments'
import { DECK_OPTIONS } from './import-flags'
import { filesIn, importPhotos } from './import-photos'
import { checkNoPrivateEvent } from './private-event'
import { notify, oneLine, printRemarks } from './remarks'
import { photos } from './photos'

/** Puts a file that has been checked into the database, and gives the lines that say so. */
type Adding = (basics: Basics) => Promise<Added>
type Added = { deckId: string; lines: string[] }

export async function importDeck(args: string[], worker: DeckImport['worker']): Promise<void> {
  const config = { args, options: DECK_OPTIONS, allowPositionals: true } as const
  const { values, positionals } = readArguments(config)
  const [, path, ...extra] = positionals
  const { name, sheet, keep, consent, ignore, overwrite = false } = values
  if (extra.length > 0 || (!path && (name === undefined || values.photos === undefined))) {
    refuse(
      'usage',
      'Give one file, or a deck’s --name and its --photos: close-call import deck FILE',
    )
  }
  const fault = name === undefined ? null : deckName.safeParse(name).error?.issues[0]?.message
  if (fault) refuse('usage', `--name: ${fault}`)
  if (values.photos === '') refuse('usage', '--photos takes the path of a folder, and it is empty.')

  // Whatever is wrong in itself is refused before a data folder is made or migrated for it.
  const folder = dataFolder(readFolder(values.data))
  checkNoPrivateEvent(folder)
  const photos = values.photos === undefined ? null : filesIn(values.photos)
  const named = { fact: keep, consent, 'opt-out': values['opt-out'], ignore }
  const choices = { deck: name?.trim(), sheet, named, overwrite }
  const hasDecks = existsSync(join(folder, DATABASE_FILE))
  const add = path
    ? await checkedFile(worker, path, choices, hasDecks)
    : existingDeck(choices.deck ?? '')

  const basics = { store: await openStore(folder), world: realWorld }
  try {
    const { deckId, lines } = await add(basics)
    console.log(lines.map(oneLine).join('\n'))
    if (photos) console.log(await importPhotos(basics, deckId, photos, overwrite))
  } finally {
    basics.store.close()
  }
}

async function checkedFile(
  worker: DeckImport['worker'],
  path: string,
  choices: DeckChoices,
  hasDecks: boolean,
): Promise<Adding> {
  const [name, bytes] = [basename(path), readBytes(path, DECK_FILE_MEGABYTES)]
  if (isDeckFile(bytes)) {
    const contents = await readDeckFile(photos, { name, bytes })
    return async (basics) => {
      const { deckId, cards, photos, ...deck } = await addDeckFile(basics, contents, choices.deck)
      const counts = `Cards: ${cards} added, with ${counted(photos, 'photo')}`
      return { deckId, lines: [`Deck: ${deck.name} (new)`, counts] }
    }
  }
  const file = { worker, name, choices }
  await file.worker.call('take', { what: 'deck', name, bytes })
  const { report: alone } = await file.worker.call('planDeck', choices, [])
  // A deck may remember what a column means, or have the card of somebody who now refuses.
  if (!hasDecks || alone.unwilling.count === 0) checkImportable(name, alone)
  if (!hasDecks) checkAnswered(name, alone, flagsFor)
  return async (basics) => {
    checkAnswered(name, (await planDeckImport(basics, file)).report, flagsFor)
    const report = await applyDeckImport(basics, file)
    printNotices(report, choices)
    return { deckId: report.deckId, lines: summaryOf(report) }
  }
}

function flagsFor(column: string): string {
  const flags = [
    `--consent ${column} (only a yes gets a card)`,
    `--opt-out ${column} (a yes gets no card)`,
    `--keep ${column} (a fact for the cards)`,
  ]
  return `Add a flag for each: ${flags.join(', ')} or --ignore ${column}.`
}

function existingDeck(name: string): Adding {
  return ({ store }) => {
    const deck = store.decks.byName(name)
    if (!deck) refuse('no-such-deck', `There is no deck called ${JSON.stringify(name)}.`)
    return Promise.resolve({ deckId: deck.id, lines: [`Deck: ${deck.name}`] })
  }
}

function summaryOf(report: DeckReport): string[] {
  const { deck, added, alreadyHere, updated, removed, skipped } = report
  const changed = updated > 0 ? `, ${updated} of them updated` : ''
  return [
    `Deck: ${deck.name}${deck.isNew ? ' (new)' : ''}`,
    `Facts: ${deck.labels.join(', ') || 'none'}`,
    `Cards: ${added.count} added, ${alreadyHere} already here${changed}`,
    ...(removed > 0 ? [`Taken out: ${counted(removed, 'card')}`] : []),
    ...(skipped.count > 0 ? [`Skipped: ${counted(skipped.count, 'line')}`] : []),
  ]
}

function printNotices(report: DeckReport, { overwrite }: DeckChoices): void {
  const { layout, columns, differences } = report
  const leftOut = columns.flatMap(({ reason }, column) => {
    const header = quoted(layout.columns[column]?.header ?? '')
    return reason ? [`Left out column ${columnLetters(column)}, ${header}: ${reason}.`] : []
  })
  leftOut.forEach(notify)
  if (leftOut.length > 0) notify('--keep with a column’s heading or letter puts it on the cards.')
  printRemarks('No card for', report.unwilling, layout)
  printRemarks('Skipped', report.skipped, layout)
  printRemarks('Check', report.repeats, layout)
  printRemarks('Check', report.notes, layout)
  printRemarks('Check', differences, layout)
  if (differences.count > 0 && !overwrite) notify('--overwrite takes the sheet’s word for these.')
}
