import type { Season } from '@shared/league/season'
import type { Export, ExportFormat } from '@shared/protocol/exports'
import { useRoom } from '@renderer/link/room'
import { download, safeFileName } from '@renderer/link/transfers'

export const FORMAT_TITLES: Record<ExportFormat, string> = {
  xlsx: 'Excel',
  csv: 'CSV',
  json: 'JSON',
}

export function seasonWith(seasonId: string | null): Season | undefined {
  return useRoom().evening?.seasons.find(({ id }) => id === seasonId)
}

/** "Spring league standings 2026-03-06.csv". */
export function exportName(
  what: Export | 'site',
  seasonId: string | null,
  extension: string,
): string {
  const season = safeFileName(seasonWith(seasonId)?.name ?? 'Close Call')
  return `${season} ${what} ${useRoom().evening?.date}.${extension}`
}

export function saveExport(
  what: Export,
  seasonId: string | null,
  format: ExportFormat,
): Promise<void> {
  const query = seasonId === null ? '' : `?season=${encodeURIComponent(seasonId)}`
  return download(`/api/exports/${what}.${format}${query}`, exportName(what, seasonId, format))
}

export function saveSite(seasonId: string | null, fullNames: boolean): Promise<void> {
  const query = new URLSearchParams({
    ...(seasonId !== null && { season: seasonId }),
    ...(fullNames && { names: 'full' }),
  })
  return download(`/api/site.zip?${query.toString()}`, exportName('site', seasonId, 'zip'))
}
