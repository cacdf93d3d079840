import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '@shared/base/refusal'
import { refuseFolder, saveIfPossible } from '../platform/faults'
import { OrderStore } from './agenda'
import { Backups } from './backups/backups'
import { sweepDrafts, sweepScratch } from './backups/copy'
import { DATABASE_FILE, finishSwap } from './backups/live-file'
import { Shelf } from './backups/shelf'
import { blankDatabase, type Db } from './database'
import { DeckImportStore } from './decks/deck-imports'
import { DeckStore } from './decks/decks'
import { GuestCardStore } from './decks/guest-cards'
import { PackStore } from './decks/packs'
import { PhotoStore } from './decks/photos'
import { DeviceStore } from './devices/devices'
import { PhoneStore } from './devices/phones'
import { EditionStore } from './editions'
import { scrub } from './erasure/scrub'
import { TypedTextStore } from './erasure/typed-text'
import { GameStore } from './library/games'
import { TitleStore } from './library/titles'
import { lockFolder } from './lock'
import { CardStore } from './matches/cards'
import { FeatStore } from './matches/feats'
import { MatchStore } from './matches/matches'
import { MoveStore } from './matches/moves'
import { RoundStore } from './matches/rounds'
import { TeamStore } from './matches/teams'
import { MIGRATIONS } from './migrations'
import { openDatabase, openSnapshot } from './open-database'
import { PictureStore } from './pictures'
import { MergeStore } from './players/merging'
import { PlayerTokenStore } from './players/player-tokens'
import { PlayerStore } from './players/players'
import { Queries } from './queries'
import { ReportStore } from './reports'
import { AdjustmentStore } from './results/adjustments'
import { ChangeStore } from './results/changes'
import { ImportStore } from './results/imports'
import { ResultStore } from './results/result-store'
import { RulingStore } from './results/rulings'
import { remove } from './retrying'
import { RuleSetStore } from './rule-sets'
import { ScoreSheetStore } from './score-sheets'
import { SeasonStore } from './seasons'
import { CheckInStore } from './sessions/check-ins'
import { SeatingStore } from './sessions/seating'
import { SessionStore } from './sessions/sessions'
import { SettingsStore } from './settings'
import { DecisionStore } from './tables/decisions'
import { ExtraTimeStore } from './tables/extra-time'
import { RefereeCallStore } from './tables/referee-calls'
import { SittingStore } from './tables/sittings'
import { TableStore } from './tables/tables'
import { WishStore } from './tables/wishes'
import { BegunHeats } from './tournaments/begun-heats'
import { Draws } from './tournaments/draws'
import { EntrantStore } from './tournaments/entrants'
import { FinishedTournaments } from './tournaments/finished'
import { TournamentStore } from './tournaments/tournaments'
import { WholeTables } from './whole-tables'

export { DATABASE_FILE }

export interface Store {
  settings: SettingsStore
  devices: DeviceStore
  phones: PhoneStore
  players: PlayerStore
  playerTokens: PlayerTokenStore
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
  rulings: RulingStore
  adjustments: AdjustmentStore
  changes: ChangeStore
  seasons: SeasonStore
  ruleSets: RuleSetStore
  checkIns: CheckInStore
  imports: ImportStore
  seating: SeatingStore
  tables: TableStore
  sittings: SittingStore
  wishes: WishStore
  refereeCalls: RefereeCallStore
  extraTime: ExtraTimeStore
  decisions: DecisionStore
  order: OrderStore
  reports: ReportStore
  scoreSheets: ScoreSheetStore
  games: GameStore
  titles: TitleStore
  tournaments: TournamentStore
  entrants: EntrantStore
  finishedTournaments: FinishedTournaments
  draws: Draws
  wholeTables: WholeTables
  editions: EditionStore
  backups: Backups<Store>
  /** All of `work` is on the disk when this returns, or none of it if this throws. */
  transaction: <T>(work: () => T) => T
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
    // The release of schema 6 left this beside a large database.
    await remove(`${file}-seal`).catch(() => undefined)
    const store = storeOn(await openDatabase(file, MIGRATIONS, now), folder, unlock)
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
export function backupsIn(folder: string): Backups<Store> {
  const db = blankDatabase()
  const { backups } = storeOn(db, folder)
  db.close()
  return backups
}

function discardCrashedImport(store: Store): void {
  while (store.imports.anyPending()) store.imports.discardSome()
}

function storeOn(db: Db, folder: string, unlock?: () => void): Store {
  const sql = new Queries(db)
  const matches = new MatchStore(sql)
  const tournaments = new TournamentStore(sql)
  const entrants = new EntrantStore(sql)
  const reports = new ReportStore(sql)
  const tables = new TableStore(sql)
  const sittings = new SittingStore(sql, tables)
  const scoreSheets = new ScoreSheetStore(sql, sittings)
  const draws = new Draws(tournaments, entrants, matches, new BegunHeats(reports, scoreSheets))
  const rulings = new RulingStore(sql)
  const games = new GameStore(sql)
  const seasons = new SeasonStore(sql, games)
  const results = new ResultStore(sql, draws, seasons, rulings)
  const backups = new Backups(db, sql, folder, (copy) => storeOn(copy, folder))
  return {
    settings: new SettingsStore(sql),
    devices: new DeviceStore(sql),
    phones: new PhoneStore(sql),
    players: new PlayerStore(sql),
    playerTokens: new PlayerTokenStore(sql),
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
    results,
    rulings,
    adjustments: new AdjustmentStore(sql),
    changes: new ChangeStore(sql),
    seasons,
    ruleSets: new RuleSetStore(sql),
    checkIns: new CheckInStore(sql, results),
    imports: new ImportStore(sql),
    seating: new SeatingStore(sql),
    tables,
    sittings,
    wishes: new WishStore(sql),
    refereeCalls: new RefereeCallStore(sql),
    extraTime: new ExtraTimeStore(sql),
    decisions: new DecisionStore(sql),
    order: new OrderStore(sql),
    reports,
    scoreSheets,
    games,
    titles: new TitleStore(sql),
    tournaments,
    entrants,
    finishedTournaments: new FinishedTournaments(sql, tournaments, entrants),
    draws,
    wholeTables: new WholeTables(db, () => sql.changeAll()),
    backups,
    editions: new EditionStore(sql, backups.added),
    transaction: (work) => sql.transaction(work),
    // The log cannot be emptied while a backup is reading it.
    scrub: () => backups.inTurn(() => scrub(db)),
    close: () => {
      db.close()
      unlock?.()
    },
  }
}
