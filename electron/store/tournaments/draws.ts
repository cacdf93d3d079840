import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Scored } from '@shared/league/ledger'
import { withoutPlayers } from '@shared/league/without-players'
import type { Confirmation } from '@shared/protocol/confirmations'
import { entrantsOf, followResult, heatState, outcomeOf } from '@shared/tournament/plays'
import { excuseOf, progressOf, type HeatState } from '@shared/tournament/progress'
import { withTablesAssigned } from '@shared/tournament/queue'
import { heatTitle } from '@shared/tournament/titles'
import type { Heat, Play, Tournament } from '@shared/tournament/tournament'
import { withTurnOrder } from '@shared/tournament/turn-order/turn-order'
import type { BegunHeats } from './begun-heats'
import { cutWarning, droppingWarning, reopeningWarning, type DrawChange } from './draw-warnings'
import type { EntrantStore } from './entrants'
import type { MatchStore } from '../matches/matches'
import type { TournamentStore } from './tournaments'

interface Found {
  tournamentId: string
  tournament: Tournament
  heat: Heat
  play: Play
}

/** The one way in which a running tournament changes. Call it within a transaction. */
export class Draws {
  /** Null while no referee's command is being obeyed. */
  private confirmed: string[] | null = null
  private readonly affectedMatches = new Set<string>()

  constructor(
    private readonly tournaments: TournamentStore,
    private readonly entrants: EntrantStore,
    private readonly matches: MatchStore,
    readonly begun: BegunHeats,
  ) {}

  /** Runs a referee's command, which comes with a yes to these questions. */
  withAnswers<Value>(confirmed: string[], work: () => Value): Value {
    this.confirmed = confirmed
    try {
      return work()
    } finally {
      this.confirmed = null
    }
  }

  change(id: string, change: (tournament: Tournament) => Tournament): Tournament {
    const before = this.tournaments.running(id)
    const changed = change(before)
    const begun = this.begun.of(id)
    const underWay = begun.map(({ heat }) => heat)
    const after = withTablesAssigned(withTurnOrder(changed, underWay))
    const made = this.changeTo(id, before, after)
    this.ask('confirm', () => reopeningWarning(made))
    this.ask('confirm-drop-heat', () => droppingWarning(made, begun))
    // It loses nothing, so it must not hold up a match that a phone or a timer is finishing.
    if (this.confirmed) this.ask('confirm-behind-cut', () => cutWarning(made))
    this.tournaments.save(id, before, after)
    this.noteAffectedMatches(made)
    return after
  }

  /** Its results stay in the league. */
  delete(id: string): void {
    const { running } = this.tournaments.known(id)
    if (running) {
      const made = this.changeTo(id, running, { ...running, heats: [] })
      this.ask('confirm-drop-heat', () => droppingWarning(made, this.begun.of(id)))
    }
    this.tournaments.delete(id)
  }

  /** The dealt matches that do not count for their heats, where those have moved on since the last call. */
  takeAffectedMatches(): string[] {
    const ids = [...this.affectedMatches].filter((id) => this.matches.heading(id))
    this.affectedMatches.clear()
    return ids
  }

  /** A match or a sheet that was begun before a forfeit still names whoever forfeited. */
  withoutExcused<Version extends Scored>(resultId: string, result: Version): Version {
    const found = this.playOf(resultId)
    if (!found?.heat.excused?.length) return result
    const everyone = this.entrants.of(found.tournamentId)
    const players = found.heat.excused.flatMap(({ entrant }) => at(everyone, entrant).players)
    return withoutPlayers(
      result,
      players.map(({ id }) => id),
    )
  }

  /** Brings a result that is being written, or voided, to the heat that it is for, if any. */
  follow(resultId: string, result: Scored | null): void {
    const found = this.playOf(resultId)
    if (!found) return
    const { tournamentId, tournament, heat, play } = found
    const everyone = this.entrants.of(tournamentId)
    const playing = entrantsOf(play).filter((entrant) => !excuseOf(heat, entrant))
    const entrants = playing.map((entrant) => {
      return { entrant, playerIds: at(everyone, entrant).players.map(({ id }) => id) }
    })
    const outcome = result && outcomeOf(result, entrants)
    const title = (): string => heatTitle(heat, tournament.heats)
    if (result && result.kind !== 'unranked' && !outcome) {
      refuse('not-in-heat', `The result of ${title()} needs at least two of its entrants.`)
    }
    if (outcome && hasAnotherResult(heat, play)) {
      refuse('heat-over', `${title()} has another result. Void that first, or it counts twice.`)
    }
    const open = !result && this.matches.heading(resultId)?.finished === 0
    this.change(tournamentId, (now) => followResult(now, heat.id, { resultId, open, outcome }))
  }

  /**
   * Whether a dealt match's heat got another result. Until the match has ranked anybody, a walkover
   * settles it too, as does a replay after a correction, if either is between the same entrants.
   */
  isSettledWithout(matchId: string, { isFirstResult }: { isFirstResult: boolean }): boolean {
    const found = this.playOf(matchId)
    if (!found) return false
    const { tournament, heat, play } = found
    if (hasAnotherResult(heat, play)) return true
    const state = heatState(tournament, heat.id)
    const isSettled = state.status === 'walkover' || Boolean(state.play?.outcome)
    return isFirstResult && isSettled && hasEntrantsOf(play, state)
  }

  /** Whether a match's heat is to be played again, by the same entrants. */
  isWantedAgain(matchId: string): boolean {
    const found = this.playOf(matchId)
    if (!found) return false
    const state = heatState(found.tournament, found.heat.id)
    return state.status === 'ready' && hasEntrantsOf(found.play, state)
  }

  private playOf(resultId: string): Found | undefined {
    const row = this.tournaments.heatOf(resultId)
    const tournament = row && this.tournaments.byId(row.tournamentId)?.running
    if (!row || !tournament) return undefined
    const heat = at(tournament.heats, row.heat)
    const play = heat.plays.find((each) => each.resultId === resultId)
    return play && { tournamentId: row.tournamentId, tournament, heat, play }
  }

  private changeTo(id: string, before: Tournament, after: Tournament): DrawChange {
    return { before, after, entrants: () => this.entrants.of(id) }
  }

  private ask(question: Confirmation, warningOf: () => string | null): void {
    const warning = this.confirmed?.includes(question) ? null : warningOf()
    if (warning) refuse(question, warning)
  }

  private noteAffectedMatches({ before, after }: DrawChange): void {
    const earlier = progressOf(before)
    for (const { heat, status } of progressOf(after)) {
      if (status === earlier[heat.id]?.status) continue
      for (const { resultId, outcome } of heat.plays)
        if (!outcome) this.affectedMatches.add(resultId)
    }
  }
}

function hasAnotherResult({ plays }: Heat, play: Play): boolean {
  return plays.some((other) => other !== play && other.basis === play.basis && other.outcome)
}

function hasEntrantsOf(play: Play, state: HeatState): boolean {
  return entrantsOf(play).join() === entrantsOf(state).join()
}
