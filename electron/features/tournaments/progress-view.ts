import { at } from '@shared/base/seats'
import type { HeatView, SeatView, TournamentView } from '@shared/protocol/tournaments'
import { placingsOf } from '@shared/tournament/places'
import {
  excuseOf,
  isFinalWalkover,
  isOver,
  isVoid,
  linesOf,
  progressOf,
  tieIn,
  type HeatState,
} from '@shared/tournament/progress'
import { queueOf } from '@shared/tournament/queue'
import { cutMismatchOf, cutOf } from '@shared/tournament/rounds/cut'
import { roundsAnnounced, stepOf } from '@shared/tournament/rounds/next-round'
import { rematchesIn } from '@shared/tournament/rounds/records'
import { roundsStandings } from '@shared/tournament/rounds/standings'
import { bestOfIn } from '@shared/tournament/series'
import { isKnockout } from '@shared/tournament/setup'
import { awaitedFrom, heatTitle, roundTitle } from '@shared/tournament/titles'
import type { Heat, Source, Tournament } from '@shared/tournament/tournament'
import { KeptItems } from '../../../shared/base/kept-items'

type Progress = Pick<
  TournamentView,
  'step' | 'round' | 'heats' | 'standings' | 'placings' | 'cut' | 'cutMismatch'
>

/** The store gives the same object until the draw changes, and the view is asked for far more often. */
const progressViews = new WeakMap<Tournament, Progress>()

type Wording = Pick<HeatView, 'title' | 'roundTitle'> & { awaiting: SeatView['awaiting'][] }

/** Each takes a search of the whole draw, and a knockout is drawn once. By a heat's `sources`. */
const knockoutWordings = new WeakMap<Source[], Wording>()

const keptHeats = new KeptItems<HeatState, HeatView>()

export function progressView(tournament: Tournament): Progress {
  const view = progressViews.get(tournament) ?? workOutProgress(tournament)
  progressViews.set(tournament, view)
  return view
}

function workOutProgress(tournament: Tournament): Progress {
  const states = progressOf(tournament)
  const [step, round] = [stepOf(tournament, states), roundsAnnounced(states)]
  const isRecent = (state: HeatState): boolean =>
    state.heat.bracket !== 'rounds' ||
    state.heat.round >= round - 1 ||
    !isOver(state) ||
    isVoid({ status: state.status, bracket: state.heat.bracket })
  const standings = isKnockout(tournament.setup.format) ? [] : roundsStandings(tournament, states)
  return {
    step,
    round,
    heats: heatViews(tournament, states, isRecent),
    standings,
    placings: placingsOf(tournament, states, standings),
    cut: step === 'top-cut' ? cutOf(tournament, standings) : null,
    cutMismatch: cutMismatchOf(tournament, standings),
  }
}

export function heatViews(
  tournament: Tournament,
  states: HeatState[],
  wanted: (state: HeatState) => boolean,
): HeatView[] {
  const rematches = rematchesIn(states)
  const turns = new Map(queueOf(tournament, states).map((id, index) => [id, index + 1]))
  return states.filter(wanted).map((state) => {
    const [turn = null, again = []] = [turns.get(state.heat.id), rematches.get(state.heat.id)]
    const bestOf = bestOfIn(tournament.setup, state.heat.bracket)
    // A heat that was alone in its round gets a number when another is added.
    return keptHeats.of(state, [turn, bestOf, again.join(), tournament.heats.length], () =>
      Object.freeze(heatView(state, tournament.heats, { turn, bestOf, rematches: again })),
    )
  })
}

function heatView(
  state: HeatState,
  heats: Heat[],
  inDraw: Pick<HeatView, 'turn' | 'bestOf' | 'rematches'>,
): HeatView {
  const { heat, status, tie, play } = state
  const { id, bracket, round, number, goOn, table } = heat
  const { awaiting, ...titles } = wordingOf(heat, heats)
  return {
    ...{ id, bracket, round, number, goOn, table, status, tie },
    ...(heat.group !== undefined && { group: heat.group }),
    ...titles,
    ...inDraw,
    tableName: null,
    atScreen: false,
    heldBy: [],
    seats: heat.seating.map((source) => seatView(state, source, awaiting[source] ?? null)),
    tieBroken: status === 'done' && Boolean(play?.sentOn.length),
    wonBySeed: Boolean(
      heat.seeds && play?.outcome && tieIn(linesOf(state.occupants, play), Math.max(1, goOn)),
    ),
    resultId: play?.resultId ?? null,
  }
}

function wordingOf(heat: Heat, heats: Heat[]): Wording {
  const wording = knockoutWordings.get(heat.sources) ?? {
    title: heatTitle(heat, heats),
    roundTitle: roundTitle(heat, heats),
    awaiting: heat.sources.map((from) => awaitedFrom(from, heats)),
  }
  if (heat.bracket !== 'rounds') knockoutWordings.set(heat.sources, wording)
  return wording
}

function seatView(state: HeatState, source: number, awaiting: string | null): SeatView {
  const { heat, occupants, play, ranking, status } = state
  const [occupant, from] = [at(occupants, source), at(heat.sources, source)]
  const entrant = typeof occupant === 'number' ? occupant : null
  const line = play?.outcome?.lines.find((each) => each.entrant === entrant)
  const rank = entrant === null ? -1 : ranking.indexOf(entrant)
  const gone = entrant !== null && state.gone.includes(entrant)
  const forfeitsFinal = gone && isFinalWalkover({ status, bracket: heat.bracket })
  return {
    source,
    from,
    entrant,
    empty: occupant === 'nobody',
    gone,
    excused: entrant === null || line ? null : excuseOf(heat, entrant),
    awaiting,
    score: line?.score ?? null,
    place: line?.place ?? null,
    goesOn:
      rank < 0 || heat.goOn === 0 || status === 'unneeded'
        ? null
        : rank < heat.goOn && !forfeitsFinal,
  }
}
