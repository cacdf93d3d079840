import { z } from 'zod'
import { daySchema, type Day } from '../base/calendar'
import type { Named } from '../league/ledger'
import type { BestOf } from '../score-sheets/form'
import type { Placing } from '../tournament/places'
import type { HeatState, Status } from '../tournament/progress'
import type { Cut, CutMismatch } from '../tournament/rounds/cut'
import type { Step } from '../tournament/rounds/next-round'
import type { RoundsStanding } from '../tournament/rounds/standings'
import { MOST_ENTRANTS, setupSchema, type Setup } from '../tournament/setup'
import type { Entrant, Excuse, Heat, Source } from '../tournament/tournament'
import { id, playerName, teamName } from './fields'

const index = z.int().min(0)
const tournamentId = id
const entrants = z.array(index).max(MOST_ENTRANTS)
/** Null has them play after all. */
const excusedAs = z.enum(['forfeit', 'bye']).nullable()
const seat = z.object({ heat: index, source: index })

export const heatRef = z.object({ tournamentId, heat: index })

export type HeatRef = z.infer<typeof heatRef>

/** One player, or a team. Names that are new become players. */
const entrantSchema = z.object({
  players: z.array(playerName).min(1).max(16),
  teamName: teamName.optional(),
})

export const tournamentSchemas = {
  /** It starts at check-in, dated tonight, and the sender's page has it open. */
  'tournament.create': z.object({ setup: setupSchema, entrants: z.array(entrantSchema).max(1000) }),
  /** Once it has started, only what leaves the draw alone can change. */
  'tournament.change': z.object({ tournamentId, setup: setupSchema }),
  /** Which one the sender's page looks at, if any. Nothing changes for the room. */
  'tournament.open': z.object({ tournamentId: id.nullable() }),
  /** When it is next played. One that is moved to a later day leaves tonight's tables. */
  'tournament.date': z.object({ tournamentId, date: daySchema }),
  /** Makes it tonight's, whatever its date was. */
  'tournament.carry-on': z.object({ tournamentId }),
  /** Takes it off the tables, the screens and the phones. */
  'tournament.put-away': z.object({ tournamentId }),
  /** Its results stay in the league. */
  'tournament.delete': z.object({ tournamentId }),
  'tournament.list': z.object({}),
  'tournament.venue': z.object({}),

  /** After the start they are latecomers, and `now` asks for a free seat in the current round. */
  'entrant.add': z.object({
    tournamentId,
    entrants: z.array(entrantSchema).min(1).max(1000),
    now: z.boolean().optional(),
    /** During check-in: entrants who go as these come, to make teams or split them up. */
    replacing: z.array(id).max(MOST_ENTRANTS).optional(),
  }),
  /** During check-in. */
  'entrant.remove': z.object({ tournamentId, entrantId: id }),
  /** During check-in. A team is seeded by its players' average, and equals are drawn. */
  'entrant.seed': z.object({
    tournamentId,
    by: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('draw') }),
      z.object({ kind: z.enum(['rating', 'standing']), seasonId: id.nullable() }),
      z.object({ kind: z.literal('hand'), entrantIds: z.array(id).max(MOST_ENTRANTS) }),
    ]),
  }),
  /** With null, the team goes by its players' names. */
  'entrant.rename': z.object({ tournamentId, entrantId: id, teamName: teamName.nullable() }),
  'entrant.withdraw': z.object({ tournamentId, entrantId: id, withdrawn: z.boolean() }),
  /** From the round that is yet to be drawn. They stay in the tournament. */
  'entrant.excuse': z.object({ tournamentId, entrantId: id, round: index, as: excusedAs }),

  /** Makes the draw, or announces the first round. */
  'round.start': z.object({ tournamentId }),
  /** `round` is the one to announce, so that two presses announce one. */
  'round.announce': z.object({ tournamentId, round: index }),
  /** `sentOn` settles the ties for the cut's last places. */
  'round.cut': z.object({ tournamentId, sentOn: entrants.optional() }),
  /** While none of it has been played. Taking back the first goes back to check-in. */
  'round.take-back': z.object({ tournamentId }),
  /** Sets the time that is left, running or paused. With null the timer goes. */
  'round.time': z.object({
    tournamentId,
    timer: z.object({ leftMs: z.int().min(0).max(36e6), running: z.boolean() }).nullable(),
  }),
  /** The heats of an earlier round than the view carries. */
  'round.heats': z.object({ tournamentId, round: index }),

  /** For a heat on a score sheet, see `result.enter`. */
  'heat.deal': heatRef,
  /** For heats that are held up: checks their players in, and takes them from any other table. */
  'heat.seat': z.object({ tournamentId, heats: z.array(index).min(1).max(MOST_ENTRANTS) }),
  /** With nobody, it asks again. */
  'heat.break-tie': heatRef.extend({ sentOn: entrants }),
  /** From this heat alone. It writes no result, so the league knows nothing of it. */
  'heat.excuse': heatRef.extend({ entrants: entrants.min(1), as: excusedAs }),
  'heat.swap': z.object({ tournamentId, seats: z.tuple([seat, seat]) }),
}

export interface Seeding {
  by: 'draw' | 'rating' | 'standing' | 'hand'
  /** Whether somebody has entered since the seeds were last set. */
  stale: boolean
}

export interface EntrantView {
  id: string
  /** A player's, or a team's. */
  name: string
  players: Named[]
  withdrawn: boolean
  /** How they are to miss the next round that is drawn. */
  sitsOut: Excuse['as'] | null
}

export interface SeatView {
  /** Its index among the heat's sources, for a swap. */
  source: number
  from: Source
  /** Null while it is not known, and where it is empty. */
  entrant: Entrant | null
  /** Whether a bye leaves it empty for good. */
  empty: boolean
  /** Whether its entrant is excused or has withdrawn. In a closed round, whether they had by then. */
  gone: boolean
  excused: Excuse['as'] | null
  /** "Winner of Semi-final 1", for a seat that an earlier heat fills. */
  awaiting: string | null
  score: number | null
  place: number | null
  /** Null until that is settled, and where nobody goes on. */
  goesOn: boolean | null
}

/** A player whom a heat is waiting for. */
export interface Awaited {
  name: string
  /** Where they are in another game. Null if they are not checked in, or have gone home. */
  tableId: number | null
}

export interface HeatView extends Pick<
  Heat,
  'id' | 'bracket' | 'round' | 'number' | 'group' | 'goOn'
> {
  /** "Semi-final 2", and "Semi-final". */
  title: string
  roundTitle: string
  /** Null unless it is played as a series. */
  bestOf: BestOf | null
  status: Status
  /** The id of the venue's table. A heat that is `playing` with none has been set aside. */
  table: number | null
  tableName: string | null
  /** Whether its table is one of those that the set-up counts a screen for. */
  atScreen: boolean
  /** Its turn, from 1, while it queues for a table. */
  turn: number | null
  /** Who keeps it from a table. In the queue, only those who are not here. `heat.seat` fetches them. */
  heldBy: Awaited[]
  /** Whether it would be playing, if tonight's other tournaments left it a table. */
  crowdedOut?: boolean
  /** In turn order, once all are known. A bracket shows them by `source`. */
  seats: SeatView[]
  tie: HeatState['tie']
  /** Whether a tie-break decided who went on. */
  tieBroken: boolean
  /** Whether it was drawn, and so went to the higher seed. */
  wonBySeed: boolean
  /** Of its result, or of the dealt match that is going on. */
  resultId: string | null
  /** Pairs at this table who have met in an earlier round. */
  rematches: [Entrant, Entrant][]
}

export interface RoundTimer {
  /** When this was sent. */
  leftMs: number
  running: boolean
  /** While it runs, by the host's clock. It tells a timer that was set again from one just as long. */
  endsAt?: number
}

export interface TournamentView {
  id: string
  /** The big screen is not told the options, which can hold a deck's order. */
  setup: Setup
  step: 'check-in' | Step
  createdAt: number
  /** When it is to be played, or last was. */
  date: Day
  /** Whether the room is told of it: it is this evening's, and has not been put away. */
  onShow: boolean
  /** Whether it is on show, has started, and the evening goes on. If not, its heats get no tables. */
  tonight: boolean
  /** By entrant number, which is the order of seeding. */
  entrants: EntrantView[]
  seeding: Seeding
  /** How many rounds have been announced, in a format that has them. */
  round: number
  /** In order of play: every heat of a knockout, the latest two rounds, and any that takes a result. */
  heats: HeatView[]
  /** Group by group, best first. Empty for a knockout. */
  standings: RoundsStanding[]
  /** Best first. Final once the step is `finished`. */
  placings: Placing[]
  /** At the step `top-cut`: who is in, and any ties for the last places. */
  cut: Cut | null
  /** After the cut: how a correction has left the standings at odds with it. */
  cutMismatch: CutMismatch | null
  /** How many heats can be played at once. The first `screens` tables have a screen. */
  capacity: { tables: number; screens: number }
  timer: RoundTimer | null
}

/** By id: those on show, and the one that the page has open. */
export type Tournaments = Record<string, TournamentView>

/** Whether another has started, so that its heats need its name. */
export function hasRival(view: TournamentView, onShow: TournamentView[]): boolean {
  return onShow.some(({ id, step }) => id !== view.id && step !== 'check-in')
}

/** "Final", or "Spring Cup, Final" while it could be another tournament's. */
export function heatName(view: TournamentView, heat: HeatView, onShow: TournamentView[]): string {
  return hasRival(view, onShow) ? `${view.setup.name}, ${heat.title}` : heat.title
}

export interface TournamentHeading {
  id: string
  name: string
  game: string
  date: Day
  stage: 'check-in' | 'under-way' | 'finished'
  entrants: number
}

export interface TournamentReplies {
  'tournament.create': { tournamentId: string }
  /** The latest date first. */
  'tournament.list': { tournaments: TournamentHeading[]; today: Day }
  /** How many tables are free for a new one, and how many of them have something to deal on. */
  'tournament.venue': { tables: number | null; screens: number }
  'round.heats': { heats: HeatView[] }
  'heat.deal': { matchId: string }
}
