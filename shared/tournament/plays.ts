import { refuse } from '../base/refusal'
import { hasWon, rankOf, placesOf } from '../engine/result'
import { at } from '../base/seats'
import { counted } from '../base/text'
import type { Scored } from '../league/ledger'
import { gamesDrawn } from '../league/series-result'
import { entrantsAmong, linesOf, progressOf, takesResult, tieIn, type HeatState } from './progress'
import type { Entrant, Heat, Outcome, Play, Tie, Tournament } from './tournament'

export function heatState(tournament: Tournament, heatId: number): HeatState {
  return progressOf(tournament)[heatId] ?? refuse('no-such-heat', 'That heat is not in the draw.')
}

export function withHeat(tournament: Tournament, heat: Heat): Tournament {
  return { ...tournament, heats: tournament.heats.map((old) => (old.id === heat.id ? heat : old)) }
}

/** Those who are to play a heat, in turn order. */
export function seatedAt({ heat, occupants, gone }: HeatState): Entrant[] {
  const inOrder = entrantsAmong(heat.seating.map((source) => at(occupants, source)))
  return inOrder.filter((entrant) => !gone.includes(entrant))
}

/** Says which result will settle a heat. `followResult` brings that result in. */
export function beginPlay(tournament: Tournament, heatId: number, resultId: string): Tournament {
  const { heat, status, basis } = heatState(tournament, heatId)
  if (status === 'waiting') refuse('heat-waiting', 'That heat is waiting for an earlier one.')
  if (status === 'done' || status === 'tied') {
    refuse('heat-over', 'That heat is over. Correct or void its result instead.')
  }
  if (!takesResult({ ...heat, status })) {
    refuse('heat-over', 'That heat does not need to be played.')
  }
  const play = { resultId, basis, open: true, outcome: null, sentOn: [] }
  return withHeat(tournament, { ...heat, plays: [...heat.plays, play] })
}

/** `open` is for a dealt match that has no result because it is going on. */
export function followResult(
  tournament: Tournament,
  heatId: number,
  { resultId, open, outcome }: Pick<Play, 'resultId' | 'open' | 'outcome'>,
): Tournament {
  const heat = at(tournament.heats, heatId)
  const plays = heat.plays.map((play) => {
    if (play.resultId !== resultId) return play
    const tie = outcome && tieOf({ ...play, outcome }, heat)
    const stands = tie && play.ruling && isSameTie(tie, play.ruling.tie)
    return { ...play, open, outcome, sentOn: stands ? (play.ruling?.sentOn ?? []) : [] }
  })
  return withHeat(tournament, { ...heat, plays })
}

function tieOf(play: Play, { goOn }: Heat): Tie | null {
  return tieIn(linesOf(entrantsOf(play), play), goOn)
}

function isSameTie(a: Tie, b: Tie): boolean {
  return a.places === b.places && a.among.join() === b.among.join()
}

/** Those whom a play was for, or whom a heat is for now. */
export function entrantsOf({ basis }: Pick<Play, 'basis'>): Entrant[] {
  return at(basis.split('/'), 0).split(',').map(Number)
}

/**
 * How a result went for a heat's entrants. Each finishes where their best-placed player did, and
 * anybody else who was at the table is passed over. Null if it ranks fewer than two of them.
 */
export function outcomeOf(
  result: Scored,
  entrants: { entrant: Entrant; playerIds: string[] }[],
): Outcome | null {
  const sides = [...result.sides].sort((a, b) => rankOf(a) - rankOf(b))
  const found = entrants.flatMap(({ entrant, playerIds }) => {
    const side = sides.find(({ players }) => players.some(({ who }) => playerIds.includes(who)))
    return side ? [{ entrant, side }] : []
  })
  if (result.kind === 'unranked' || found.length < 2) return null
  const allLost = result.kind !== 'co-operative' && !sides.some(hasWon)
  const places = allLost
    ? found.map(() => found.length)
    : placesOf(found.map(({ side }) => -rankOf(side)))
  const drawn = gamesDrawn(result)
  return {
    lowestWins: result.lowestWins,
    ...(drawn > 0 && { drawn }),
    lines: found.map(({ entrant, side }, index) => {
      return { entrant, score: side.score, place: at(places, index) }
    }),
  }
}

/** Sends some of the tied on, and leaves the scores as they are. An empty list asks again. */
export function breakTie(tournament: Tournament, heatId: number, sentOn: Entrant[]): Tournament {
  const { heat, play } = heatState(tournament, heatId)
  const level = play?.outcome && tieOf(play, heat)
  if (!play || !level || heat.seeds) refuse('no-tie', 'That heat has no tie to break.')
  const choosing = (chosen: Entrant[]): Tournament => {
    const settled = { ...play, sentOn: chosen, ruling: { tie: level, sentOn: chosen } }
    const plays = heat.plays.map((each) => (each === play ? settled : each))
    return withHeat(tournament, { ...heat, plays })
  }
  if (sentOn.length === 0) return choosing([])
  const { tie } = heatState(choosing([]), heatId)
  if (!tie) refuse('no-tie', 'A withdrawal has left that heat with no tie to break.')
  const chosen = tie.among.filter((entrant) => sentOn.includes(entrant))
  if (chosen.length !== tie.places || sentOn.length !== tie.places) {
    refuse('tie-break', `Choose ${counted(tie.places, 'entrant')} of those who tied.`)
  }
  return choosing(chosen)
}

/**
 * The heats, as they were, whose play no longer counts because of a change somewhere else.
 * Their results stay in the history.
 */
export function reopenedBy(before: Tournament, after: Tournament): HeatState[] {
  const now = progressOf(after)
  return progressOf(before).filter(({ heat, play }) => {
    const { basis, status } = now[heat.id] ?? {}
    const needless = status === 'unneeded' && heat.bracket === 'reset'
    return play && (basis !== play.basis || status === 'waiting' || needless)
  })
}
