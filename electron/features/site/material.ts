import type { SeasonFields } from '@shared/league/season'
import type { Tournament } from '@shared/tournament/tournament'
import type { KnownPlayer } from '../../files/site/public-names'

export interface SiteRequest {
  /** Null for all results. */
  season: SeasonFields | null
  fullNames: boolean
}

export interface StartedTournament {
  running: Tournament
  entrants: { teamName: string | null; playerIds: string[] }[]
}

/** What a site is chosen from. Much of it is private. */
export interface Material extends SiteRequest {
  venue: string
  /** Oldest first, as are the tournaments. */
  players: KnownPlayer[]
  tournaments: StartedTournament[]
  /** Serialized, since copying it object by object would hold up the host's thread. */
  ledger: Uint8Array
}
