import { z } from 'zod'
import type { Lineup } from '../seating/lineup'
import { MOST_PLAYERS } from '../league/score-sheet'
import { tableSizeSchema } from '../league/split'
import { id, playerName, tableId } from './fields'

/** As many as one result holds. */
export const MOST_IN_A_GROUP = MOST_PLAYERS

const names = z
  .array(playerName)
  .max(MOST_IN_A_GROUP, `A group can have at most ${MOST_IN_A_GROUP} people.`)
const options = z.record(z.string(), z.unknown()).default({})

export const groupSchemas = {
  /** Proposes teams, and saves nothing. Without `teams`, as many as suit the game. */
  'groups.draw': z.object({ game: id, players: names, teams: z.int().optional() }),
  /** As `match.start`, with a team in each seat. Its table opens on who is in which. */
  'groups.start': z.object({
    game: id,
    lineup: z.object({ leads: names, teams: z.array(names).max(MOST_IN_A_GROUP) }),
    options,
    deckId: id.nullable().optional(),
    tableId: tableId.optional(),
  }),
  /** The same teams with new leads. `seats` names those that stay, in their new order. */
  'groups.again': z.object({ matchId: id, seats: names, options }),
  /** Puts a latecomer in the smallest team. */
  'groups.join': z.object({ matchId: id, name: playerName }),
  /** Checks these people in, and seats them alone as the evening's next round of tables. */
  'groups.seat': z.object({ game: id, players: names, size: tableSizeSchema }),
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
