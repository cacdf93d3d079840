import type { SeasonFields } from '@shared/league/season'
import type { Export, ExportFormat } from '@shared/protocol/exports'
import { encode } from '../../files/exports/formats'
import { ofSeason, playersListing } from '../../files/exports/listings'
import type { Store } from '../../store/store'
import type { League } from '../league'

export interface ExportRequest {
  what: Export
  format: ExportFormat
  /** Null for all results, under the default scheme. */
  season: SeasonFields | null
}

export async function exportFile(
  { store, league }: { store: Store; league: League },
  { what, format, season }: ExportRequest,
): Promise<Uint8Array> {
  if (what !== 'players') return league.ask('exported', what, season, format)
  const players = store.players.all().filter(({ status }) => status !== 'erased')
  if (!season) return encode(playersListing(players), format)
  const { rows } = await league.ask('standings', season)
  const inSeason = new Set(rows.map(({ playerId }) => playerId))
  return encode(
    ofSeason(playersListing(players.filter(({ id }) => inSeason.has(id))), season),
    format,
  )
}
