import { isDeepStrictEqual } from 'node:util'
import { refuse } from '@shared/base/refusal'
import type { Visit } from '@shared/league/ledger'
import type { Choices, Reading } from '@shared/league/readings'
import { Library } from '@shared/library/library'
import type { ShelfGame } from '@shared/library/shelf-game'
import type { DeckChoices } from '@shared/protocol/deck-imports'
import type { GameChoices } from '@shared/protocol/game-imports'
import type { Importable, ImportReport, Uploadable } from '@shared/protocol/imports'
import { planDeck, type DeckPlan } from '../../files/decks/deck-plan'
import type { HeldDeck } from '../../files/decks/known-cards'
import { openPeopleSheet, type PeopleSheet } from '../../files/decks/people-sheet'
import type { GameList } from '../../files/games/game-list'
import { readGames, readGamesOfResults } from '../../files/games/read-games'
import { capped, type Faults } from '../../files/imports/report'
import { readFile } from '../../files/readers/read-file'
import { batchesOf, type Entry } from './planning/batches'
import { Holdings, type HeldPeople, type HeldVersion } from './planning/holdings'
import { planImport } from './planning/plan'
import { reportOf } from './planning/report'

export interface Upload {
  what: Uploadable
  name: string
  bytes: Uint8Array
}

/** Keeps one file, compares it with the database, and hands out what is new a commit at a time. */
export class ImportWork {
  private upload?: Upload
  private last?: { choices: Choices; games: ShelfGame[]; library: Library; reading: Reading }
  private people?: { asked: string | undefined; sheet: PeopleSheet }
  private holdings?: Holdings
  private batches: Entry[][] = []

  take(upload: Upload): void {
    this.upload = upload
  }

  /** Says whether the database's results must be noted, which a list of players does not need. */
  async read(choices: Choices, games: ShelfGame[]): Promise<boolean> {
    const upload = given(this.upload)
    if (!isDeepStrictEqual([choices, games], [this.last?.choices, this.last?.games])) {
      const library = new Library(games)
      const reading = await readFile(leaguePart(upload), upload, choices, library)
      this.last = { choices, games, library, reading }
    }
    return upload.what === 'results'
  }

  /** What is wrong with the file whoever and whatever the league holds. */
  faults(): Faults {
    const { layout, problems } = given(this.last).reading
    return { layout, problems: capped(problems) }
  }

  /** Starts a fresh picture of the database. */
  meet(people: HeldPeople): void {
    this.holdings = new Holdings(people, given(this.last).library)
  }

  note(versions: HeldVersion[]): void {
    for (const version of versions) given(this.holdings).note(version)
  }

  noteVisits(visits: Visit[]): void {
    for (const visit of visits) given(this.holdings).notePresent(visit)
  }

  plan(): ImportReport {
    const [{ reading }, holdings] = [given(this.last), given(this.holdings)]
    const plan = planImport(leaguePart(given(this.upload)), reading, holdings)
    this.batches = batchesOf(plan, holdings.roll)
    return reportOf(reading, plan, holdings.roll)
  }

  /** A deck is small enough to go in as one commit, so it has no batches. */
  async planDeck(choices: DeckChoices, decks: HeldDeck[]): Promise<DeckPlan> {
    const upload = given(this.upload)
    if (!this.people || this.people.asked !== choices.sheet) {
      this.people = { asked: choices.sheet, sheet: await openPeopleSheet(upload, choices.sheet) }
    }
    return planDeck(upload.name, this.people.sheet, choices, decks)
  }

  /** A list of games is small enough to be compared with the library by the host. */
  readGames(choices: GameChoices): Promise<GameList> {
    return readGames(given(this.upload), choices)
  }

  /** Null unless the file says something about the games that it has results of. */
  async playedGames(): Promise<GameList | null> {
    const { results, layout } = given(this.last).reading
    if (layout.format !== 'bg-stats' || results.length === 0) return null
    return readGamesOfResults(given(this.upload))
  }

  countBatches(): number {
    return this.batches.length
  }

  batch(number: number): Entry[] {
    return given(this.batches[number])
  }
}

function leaguePart({ what, name }: Upload): Importable {
  if (what === 'players' || what === 'results') return what
  refuse('malformed', `${name} was chosen as ${what === 'deck' ? 'a deck' : 'a list of games'}.`)
}

function given<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The steps of an import were taken out of order.')
  return value
}
