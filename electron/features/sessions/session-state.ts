import { playersIn, type Named, type StoredResult } from '@shared/league/ledger'
import type { Occasion } from '@shared/league/meetings'
import { tableOfGame, tablesOf, type SeatedRound, type TableAt } from '@shared/league/rounds'
import type { Attendee, SeatedTable, Seating } from '@shared/protocol/evening'
import { companiesIn, type Lineup } from '@shared/seating/lineup'
import type { Store } from '../../store/store'
import { lineupOf, seatsByPlayer } from '../matches'

interface Play {
  game: string
  playerIds: string[]
  /** For a dealt match that is still open. Anything else is a result. */
  matchId: string | null
  resultId: string | null
  table: TableAt | undefined
}

/** One session as it stands in the store: who is here, where they sit and what they have played. */
export class SessionState {
  readonly attendees: Attendee[]
  readonly rounds: SeatedRound[]
  /** Newest first. */
  readonly results: readonly StoredResult[]
  private readonly openMatches: ReturnType<Store['sessions']['openMatches']>
  private knownPlays?: Play[]

  constructor(
    private readonly store: Store,
    readonly id: string,
  ) {
    this.attendees = store.checkIns.attendees(id)
    this.rounds = store.seating.rounds(id)
    this.results = store.results.ofSession(id)

    this.openMatches = store.sessions.openMatches(id)
  }

  /** Open matches and then results, each newest first. Only a session with tables needs them. */
  get plays(): Play[] {
    return (this.knownPlays ??= this.findPlays())
  }

  get present(): Named[] {
    return this.attendees.filter(({ goneHome }) => !goneHome).map(({ id, name }) => ({ id, name }))
  }

  get openMatchIds(): string[] {
    return this.openMatches.map(({ id }) => id)
  }

  get seating(): Seating | null {
    const [latest, before] = this.rounds.toReversed()
    if (!latest) return null
    const tables = this.tablesIn(latest)
    const seated = new Set(tables.flatMap(({ players }) => players.map(({ id }) => id)))
    return {
      round: latest.number,
      game: latest.game,
      played: this.hasPlayed(latest),
      tables,
      unseated: this.present.filter(({ id }) => !seated.has(id)),
      awaited: before ? this.awaitedFrom(before) : [],
    }
  }

  /** The tables of every round that have handed in nothing, even if their players have gone. */
  get missingResults(): SeatedTable[] {
    return this.rounds.flatMap((round) => this.awaitedFrom(round))
  }

  /** Who has had a role of their own in a match of teams, once for each time. */
  get leads(): string[] {
    return [...this.lineups().values()].flatMap(({ leads }) => leads)
  }

  /**
   * Who has been together. Each round before `round` is one occasion, and so is each draw of teams.
   * All else that was played away from the tables is another.
   */
  occasions(round = Infinity): Occasion[] {
    const lineups = this.lineups()
    // A dealt match's result has the match's id.
    const plays = this.plays.filter((play) => !lineups.has(play.matchId ?? play.resultId ?? ''))
    const earlier = this.rounds
      .filter(({ number }) => number < round)
      .map(({ number, places }) => [
        ...tablesOf(number, places),
        ...plays.filter(({ table }) => table?.round === number),
      ])
    const elsewhere = plays.filter(({ table }) => !table)
    const seated = [...earlier, elsewhere].map((groups) => groups.map(({ playerIds }) => playerIds))
    return [...seated, ...[...lineups.values()].map(companiesIn)]
  }

  hasGoneHome(playerId: string): boolean {
    return this.attendees.some(({ id, goneHome }) => id === playerId && goneHome)
  }

  hasPlayed(round: SeatedRound): boolean {
    return this.plays.some(({ table }) => table?.round === round.number)
  }

  /** A tournament's heat is no table's game, even between people who sat together. */
  isHeat(resultId: string): boolean {
    return this.store.tournaments.heatOf(resultId) !== undefined
  }

  private findPlays(): Play[] {
    const open = this.openMatches.map(({ id, game, startedAt: at }) => {
      const playerIds = [...seatsByPlayer(this.store, id).keys()]
      return { game, playerIds, at, matchId: id, resultId: null }
    })
    const finished = this.results
      .filter(({ kind }) => kind !== 'unranked')
      .map(({ id, game, sides, playedAt: at }) => ({
        game,
        playerIds: playersIn({ sides }),
        at,
        matchId: null,
        resultId: id,
      }))
    return [...open, ...finished].map((play) => {
      const table = tableOfGame(this.rounds, play)
      return {
        ...play,
        table: table && this.isHeat(play.matchId ?? play.resultId) ? undefined : table,
      }
    })
  }

  /** By the id of their match. */
  private lineups(): Map<string, Lineup> {
    return new Map(
      this.store.teams.matchesIn(this.id).flatMap((matchId) => {
        const lineup = lineupOf(this.store, matchId, 'id')
        return lineup ? [[matchId, lineup]] : []
      }),
    )
  }

  /** A table that has been seated again as it was hands in its results under the new round. */
  private awaitedFrom(round: SeatedRound): SeatedTable[] {
    return this.tablesIn(round, { gone: true }).filter(({ players, results, matchId }) => {
      const game = { playerIds: players.map(({ id }) => id), at: Infinity }
      return !results && !matchId && tableOfGame(this.rounds, game)?.round === round.number
    })
  }

  private tablesIn(round: SeatedRound, { gone = false } = {}): SeatedTable[] {
    const names = new Map(this.attendees.map(({ id, name }) => [id, name]))
    const withName = (id: string): Named => ({ id, name: names.get(id) ?? '' })
    const places = round.places.filter((each) => (gone || !each.gone) && names.has(each.playerId))
    return tablesOf(round.number, places).map(({ number, playerIds }) => {
      const plays = this.plays.filter(
        ({ table }) => table?.round === round.number && table.number === number,
      )
      const scored = round.places
        .filter(({ table }) => table === number)
        .map(({ playerId }) => playerId)
        .filter((id) => playerIds.includes(id) || (plays.length === 0 && this.hasGoneHome(id)))
      return {
        round: round.number,
        number,
        players: playerIds.map(withName),
        onPad: scored.map(withName),
        game: plays[0]?.game ?? round.game,
        results: plays.filter(({ matchId }) => matchId === null).length,
        matchId: plays[0]?.matchId ?? null,
      }
    })
  }
}
