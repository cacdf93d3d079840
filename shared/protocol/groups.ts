import { z } from 'zod'
import { seatSchema } from '../base/fields'
import type { Lineup } from '../seating/lineup'
import { MOST_PLAYERS } from '../score-sheets/limits'
import { tableSizeSchema } from '../league/split'
import { id, playerName, tableId, teamName } from './fields'
import type { SittingView } from './tables'

/** As many as one result holds. */
export const MOST_IN_A_GROUP = MOST_PLAYERS

const names = z
  .array(playerName)
  .max(MOST_IN_A_GROUP, `A group can have at most ${MOST_IN_A_GROUP} people.`)
const options = z.record(z.string(), z.unknown()).default({})
/** Null is the built-in deck. Left out, it is the one in the settings. */
const deckId = id.nullable().optional()

export const groupSchemas = {
  /** Proposes teams, and saves nothing. Without `teams`, as many as suit the game. */
  'groups.draw': z.object({ game: id, players: names, teams: z.int().optional() }),
  /** As `match.start`, with a team in each seat. Its table opens on who is in which. */
  'groups.start': z.object({
    game: id,
    lineup: z.object({ leads: names, teams: z.array(names).max(MOST_IN_A_GROUP) }),
    /** One for each team. Left out, they are colours. */
    names: z.array(teamName).max(MOST_IN_A_GROUP).optional(),
    options,
    deckId,
    tableId: tableId.optional(),
  }),
  /** The same teams with new leads. `seats` names those that stay, in their new order. */
  'groups.again': z.object({ matchId: id, seats: names, options }),
  /** Puts a latecomer in the smallest team. */
  'groups.join': z.object({ matchId: id, name: playerName }),
  /** During the match or after it. */
  'groups.rename': z.object({ matchId: id, seat: seatSchema, name: teamName }),
  /** Checks these people in, and seats them alone as the evening's next round of tables. */
  'groups.seat': z.object({ game: id, players: names, size: tableSizeSchema }),
  /** Deals at every table of a round that has yet to play, or else at none. */
  'groups.deal': z.object({ round: z.int().min(1), game: id, options, deckId }),
}

/** The teams that were drawn for a match. */
export interface NamedLineup extends Lineup {
  /** One for each team. */
  names: string[]
}

export interface GroupReplies {
  'groups.draw': Lineup
  'groups.start': { matchId: string }
  'groups.again': { matchId: string }
}

/** Whether `groups.deal` would deal to it: it sat down for that round, and has yet to play. */
export function awaitsDeal(
  sitting: Pick<SittingView, 'round' | 'game' | 'matchId' | 'finished'>,
  { round, game }: { round: number; game: string },
): boolean {
  const isWaiting = sitting.round === round && sitting.matchId === null && !sitting.finished
  return isWaiting && (sitting.game ?? game) === game
}
