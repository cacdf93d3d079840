import { drawLineup } from '@shared/league/team-draw'
import {
  meetingsOn,
  weighMeetings,
  weighShortTurns,
  type Meetings,
  type Occasion,
  type ShortTurns,
} from '@shared/league/meetings'
import { drawRound } from '@shared/tournament/rounds/next-round'
import { seatRound } from '@shared/seating/planner'
import type { SeatWishes } from '@shared/seating/wishes'

export interface Draw {
  playerIds: string[]
  sizes: number[]
  seed: number
  season: Meetings
  tonight: Occasion[]
  shortTurns: Map<string, ShortTurns>
  wishes: SeatWishes
}

export class SeatingWork {
  readonly drawRound = drawRound
  readonly drawLineup = drawLineup

  /** The player ids at each table. */
  draw({ playerIds, sizes, seed, season, tonight, shortTurns, wishes }: Draw): string[][] {
    const met = weighMeetings(season, meetingsOn(tonight, playerIds))
    const short = weighShortTurns(playerIds.map((id) => shortTurns.get(id)))
    return seatRound({ sizes, seed, met, short }, wishes).map((table) =>
      table.map((at) => playerIds[at]!),
    )
  }
}
