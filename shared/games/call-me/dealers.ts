import { at, clockwiseFrom, seatsUpTo, type Seat } from '../../base/seats'
import type { State } from './state'

export function playingSeats({ presence }: State): Seat[] {
  return seatsUpTo(presence.length).filter((seat) => presence[seat] === 'playing')
}

export function seatsInTheRoom({ presence }: State): Seat[] {
  return seatsUpTo(presence.length).filter((seat) => presence[seat] !== 'left')
}

export function nextDealer(state: State): Seat {
  const playing = playingSeats(state)
  const previous = state.rounds.at(-1)
  if (!previous) return at(playing, 0)
  return at(clockwiseFrom(previous.dealer, playing), seatsToPass(state, playing.length) - 1)
}

/** One, except that a match of fewer rounds than players spaces its dealers round the table. */
function seatsToPass({ options: { scenario }, rounds, tieBreak }: State, players: number): number {
  if (scenario.kind !== 'rounds' || tieBreak) return 1
  const offset = (round: number): number => Math.floor((round * players) / scenario.rounds)
  return Math.max(1, offset(rounds.length) - offset(rounds.length - 1))
}

export function nextCompetitors(state: State): Seat[] {
  const playing = playingSeats(state)
  if (state.options.dealerPlays || playing.length < 3) return playing
  const dealer = nextDealer(state)
  return playing.filter((seat) => seat !== dealer)
}

/** The dealer, except with no points, where the last round's winner picks. */
export function categoryPicker(state: State): Seat {
  const previous = state.rounds.at(-1)
  if (state.options.scenario.kind !== 'casual' || !previous) return nextDealer(state)
  const winners = previous.lines.filter((line) => line.points > 0).map((line) => line.seat)
  const picker = clockwiseFrom(previous.dealer, winners).find(
    (seat) => state.presence[seat] === 'playing',
  )
  return picker ?? nextDealer(state)
}

/** How many rounds the match has in all with today's players, where that can be known. */
export function plannedRounds(state: State): number | null {
  const { scenario } = state.options
  if (scenario.kind === 'rounds') return scenario.rounds
  if (scenario.kind !== 'sets') return null

  // A set is one lap of the deal, which stays fair when players come and go.
  const dealers = state.rounds.map((round) => round.dealer)
  const lap = 1 + dealers.filter((dealer, index) => dealer <= (dealers[index - 1] ?? -1)).length
  const playing = playingSeats(state)
  const leftInLap = playing.filter((seat) => seat > (dealers.at(-1) ?? -1)).length
  return dealers.length + leftInLap + (scenario.sets - lap) * playing.length
}
