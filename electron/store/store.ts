import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '@shared/engine/refusal'
import { AdjustmentStore } from './adjustments'
import { Backups } from './backups/backups'
import { sweepDrafts, sweepScratch } from './backups/copy'
import { DATABASE_FILE, finishSwap } from './backups/live-file'
import { Shelf } from './backups/shelf'
import { BegunHeats } from './begun-heats'
import { CardStore } from './cards'
import { ChangeStore } from './changes'
import { CheckInStore } from './check-ins'
import { blankDatabase, openDatabase, openSnapshot, type Db } from './database'
import { DeckImportStore } from './deck-imports'
import { DeckStore } from './decks'
import { DeviceStore } from './devices'
import { Draws } from './draws'
import { EntrantStore } from './entrants'
import { refuseFolder, saveIfPossible } from './faults'
import { FeatStore } from './feats'
import { GuestCardStore } from './guest-cards'
import { ImportStore } from './imports'
import { lockFolder } from './lock'
import { MatchStore } from './matches'
import { MergeStore } from './merging'
import { MIGRATIONS } from './migrations'
import { MoveStore } from './moves'
import { PackStore } from './packs'
import { PhoneStore } from './phones'
import { PhotoStore } from './photos'
import { PictureStore } from './pictures'
import { PlayerStore } from './players'
import { Queries } from './queries'
import { ResultStore } from './results'
import { RoundStore } from './rounds'
import { OrderStore } from './running-order'
import { scrub } from './scrub'
import { Seal } from './seal'
import { SeasonStore } from './seasons'
import { SeatingStore } from './seating'
import { SessionStore } from './sessions'
import { SettingsStore } from './settings'
import { SlipStore } from './slips'
import { TableStore } from './tables'
import { TeamStore } from './teams'
import { TournamentStore } from './tournaments'
import { TypedTextStore } from './typed-text'

export { DATABASE_FILE }

export interface Store {
  settings: SettingsStore
  devices: DeviceStore
  phones: PhoneStore
  players: PlayerStore
  merging: MergeStore
  typedText: TypedTextStore
  sessions: SessionStore
  matches: MatchStore
  teams: TeamStore
  cards: CardStore
  decks: DeckStore
  packs: PackStore
  deckImports: DeckImportStore
  guestCards: GuestCardStore
  photos: PhotoStore
  moves: MoveStore
  rounds: RoundStore
  feats: FeatStore
  pictures: PictureStore
  results: ResultStore
  adjustments: AdjustmentStore
  changes: ChangeStore
  seasons: SeasonStore
  checkIns: CheckInStore
  imports: ImportStore
  seating: SeatingStore
  order: OrderStore
  slips: SlipStore
  tournaments: TournamentStore
  entrants: EntrantStore
  draws: Draws
  tables: TableStore
  backups: Backups
  /** Only the data folder's owner has one. */
  seal?: Seal
  /** All of `work` is on the disk when this returns, or none of it if this throws. */
  transaction<T>(work: () => T): T
  /** Leaves no trace in the files of what has been deleted or overwritten. */
  scrub(): Promise<void>
  close(): void
}

/** Takes the folder for this process alone. `now` dates the backup that a migration makes. */
export async function openStore(folder: string, now = Date.now()): Promise<Store> {
  await sweepScratch()
  let unlock: (() => void) | undefined
  try {
    mkdirSync(folder, { recursive: true })
    unlock = lockFolder(folder)
    await finishSwap(folder)
    await Promise.all([folder, new Shelf(folder).folder].map(sweepDrafts))
    const file = join(folder, DATABASE_FILE)
    const seal = new Seal(file)
    const store = storeOn(await openDatabase(file, MIGRATIONS, now), folder, seal, unlock)
    seal.keep()
    saveIfPossible(() => discardCrashedImport(store))
    return store
  } catch (error) {
    unlock?.()
    if (error instanceof Refusal) throw error
    refuseFolder(folder, error)
  }
}

/**
 * For a command that only reads. While the app is open, it sees the data as it was at this moment,
 * and cannot write. A folder with no data reads as empty, and is not created.
 */
export async function readStore(folder: string): Promise<Store> {
  const file = join(folder, DATABASE_FILE)
  if (!existsSync(file) && new Shelf(folder).list().length === 0) {
    return storeOn(blankDatabase(), folder)
  }
  try {
    return await openStore(folder)
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'folder-in-use') throw error
    return storeOn(openSnapshot(file), folder)
  }
}

/** For a folder whose database cannot be opened. They can be amended, but not added to. */
export function backupsIn(folder: string): Backups {
  const db = blankDatabase()
  const { backups } = storeOn(db, folder)
  db.close()
  return backups
}

function discardCrashedImport(store: Store): void {
  while (store.imports.anyPending()) store.transaction(() => store.imports.discardSome())
}

function storeOn(db: Db, folder: string, seal?: Seal, unlock?: () => void): Store {
  const sql = new Queries(db, seal)
  const inTransaction = db.transaction((work: () => unknown) => work())
  const matches = new MatchStore(sql)
  const tournaments = new TournamentStore(sql)
  const entrants = new EntrantStore(sql)
  const slips = new SlipStore(sql)
  const draws = new Draws(tournaments, entrants, matches, new BegunHeats(slips))
  const backups = new Backups(db, sql, folder, (copy) => storeOn(copy, folder), seal)
  return {
    settings: new SettingsStore(sql),
    devices: new DeviceStore(sql),
    phones: new PhoneStore(sql),
    players: new PlayerStore(sql),
    merging: new MergeStore(sql),
    typedText: new TypedTextStore(sql),
    sessions: new SessionStore(sql),
    matches,
    teams: new TeamStore(sql),
    cards: new CardStore(sql),
    decks: new DeckStore(sql),
    packs: new PackStore(sql),
    deckImports: new DeckImportStore(sql),
    guestCards: new GuestCardStore(sql),
    photos: new PhotoStore(sql),
    moves: new MoveStore(sql),
    rounds: new RoundStore(sql),
    feats: new FeatStore(sql),
    pictures: new PictureStore(sql),
    results: new ResultStore(sql, draws),
    adjustments: new AdjustmentStore(sql),
    changes: new ChangeStore(sql),
    seasons: new SeasonStore(sql),
    checkIns: new CheckInStore(sql),
    imports: new ImportStore(sql),
    seating: new SeatingStore(sql),
    order: new OrderStore(sql),
    slips,
    tournaments,
    entrants,
    draws,
    tables: new TableStore(db),
    backups,
    seal,
    transaction<T>(work: () => T) {
      if (sql.bar) throw sql.bar
      return sql.watch(() => inTransaction.immediate(work) as T)
    },
    // The log cannot be emptied while a backup is reading it.
    scrub: () => backups.inTurn(() => sql.watch(() => scrub(db))),
    close: () => {
      db.close()
      seal?.close()
      unlock?.()
    },
  }
}
