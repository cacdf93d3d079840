import { isDeepStrictEqual } from 'node:util'
import { serialize } from 'node:v8'
import {
  countsIn,
  gamesIn,
  isOfGames,
  openBooks,
  openBooksOfGame,
  type Books,
} from '@shared/league/books'
import type { Account, Ladder, Profile, Race, Standings } from '@shared/league/figures'
import { gameFigures, type GameFigures, type GameQuestion } from '@shared/league/game-figures'
import type { LeagueResult, Ledger, Visit } from '@shared/league/ledger'
import { meetingsIn, type Meetings } from '@shared/league/meetings'
import { recordOf } from '@shared/league/profile'
import { raceOf } from '@shared/league/race'
import { ratingsOf, type RatingHistory } from '@shared/league/ratings'
import type { SeasonFields } from '@shared/league/season'
import { standingsOf } from '@shared/league/standings'
import { accountOf } from '@shared/league/totals'
import type { ExportFormat } from '@shared/protocol/exports'
import { encode } from '../../files/exports/formats'
import { ofSeason, standingsListing } from '../../files/exports/listings'
import { resultsListing } from '../../files/exports/results-listing'
import { summaryFigures, ladderOf, type SummaryFigures, type Tonight } from './summary-figures'

type Asked = SeasonFields | null
type Rest = Omit<Ledger, 'results' | 'visits'>

interface WorkedOut {
  books: Books
  ratings: Map<string, RatingHistory>
  standings: Standings
}

/**
 * Keeps a copy of the ledger, and answers questions about it. A null season means all results,
 * and with a `game` the figures are for that game alone.
 */
export class LeagueWork {
  private readonly results = new Map<string, LeagueResult>()
  /** By session. */
  private readonly visits = new Map<string, Visit[]>()
  private rest: Rest = { players: [], adjustments: [] }
  /** By season and game, until the ledger changes. */
  private readonly workedOut = new Map<string, WorkedOut>()

  /** The results come as JSON, which passes between threads in half the time that objects do. */
  keep(json: string, voided: string[] = []): void {
    const results = JSON.parse(json) as LeagueResult[]
    for (const result of results) this.results.set(result.id, result)
    for (const id of voided) this.results.delete(id)
    if (results.length + voided.length > 0) this.workedOut.clear()
  }

  keepVisits(bySession: Map<string, Visit[]>): void {
    for (const [sessionId, visits] of bySession) this.visits.set(sessionId, visits)
    if (bySession.size > 0) this.workedOut.clear()
  }

  keepTheRest(rest: Rest): void {
    if (!isDeepStrictEqual(rest, this.rest)) this.workedOut.clear()
    this.rest = rest
  }

  standings(season: Asked, game?: string): Standings {
    return this.workOut(season, game).standings
  }

  games(season: Asked): string[] {
    return gamesIn(this.workOut(season).books)
  }

  account(season: Asked, playerId: string, game?: string): Account {
    return accountOf(this.workOut(season, game).books, playerId)
  }

  race(season: Asked, leaders: number, alsoId?: string, game?: string): Race {
    const { books, standings } = this.workOut(season, game)
    const ids = standings.rows.map(({ playerId }) => playerId)
    return raceOf(
      books,
      ids.filter((id, index) => index < leaders || id === alsoId),
    )
  }

  profile(season: Asked, playerId: string, game?: string): Profile {
    const { books, ratings, standings } = this.workOut(season, game)
    return {
      ...recordOf(books, playerId),
      standing: standings.rows.find((row) => row.playerId === playerId) ?? null,
      ratings: ratings.get(playerId) ?? [],
    }
  }

  game(game: string, question: GameQuestion): GameFigures {
    const played = [...this.results.values()].filter(countsIn(null)).filter(isOfGames([game]))
    return gameFigures(played, this.rest.players, question)
  }

  meetings(season: Asked, playerIds: string[]): Meetings {
    return meetingsIn([...this.results.values()].filter(countsIn(season)), playerIds)
  }

  exported(
    what: 'results' | 'standings',
    season: Asked,
    format: ExportFormat,
  ): Promise<Uint8Array> {
    const listing =
      what === 'results'
        ? resultsListing(this.ledger, season)
        : standingsListing(this.standings(season))
    return encode(ofSeason(listing, season), format)
  }

  /** For another worker. */
  serializedLedger(): Uint8Array {
    return serialize(this.ledger)
  }

  summary(tonight: Tonight): SummaryFigures & { ladder: Ladder } {
    const standings = this.standings(tonight.season)
    return {
      ...summaryFigures(tonight, this.results, standings, this.rest),
      ladder: ladderOf(standings),
    }
  }

  private get ledger(): Ledger {
    // Deleting a player takes their check-ins along, with no word of which sessions they were in.
    const known = new Set(this.rest.players.map(({ id }) => id))
    const visits = [...this.visits.values()].flat().filter(({ playerId }) => known.has(playerId))
    return { ...this.rest, visits, results: [...this.results.values()] }
  }

  private workOut(season: Asked, game?: string): WorkedOut {
    const key = JSON.stringify([season, game])
    const known = this.workedOut.get(key)
    if (known) return known
    const { ledger } = this
    const books = game ? openBooksOfGame(ledger, season, game) : openBooks(ledger, season)
    const ratings = ratingsOf(books.results)
    const workedOut = { books, ratings, standings: standingsOf(books, ratings) }
    this.workedOut.set(key, workedOut)
    return workedOut
  }
}
