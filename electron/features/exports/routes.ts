import { EXPORT_FORMATS, EXPORTS, type Export, type ExportFormat } from '@shared/protocol/exports'
import { MEDIA_TYPES } from '../../files/exports/formats'
import type { Route } from '../../server/route'
import type { Store } from '../../store/store'
import { knownSeason, type League } from '../league'
import { exportFile } from './export-file'

export interface Needs {
  store: Store
  league: League
}

export const exportRoutes: Route<Needs>[] = [
  {
    method: 'GET',
    path: new RegExp(`^/api/exports/(${EXPORTS.join('|')})\\.(${EXPORT_FORMATS.join('|')})$`),
    async answer(needs, { params, query }) {
      const [what, format] = params as [Export, ExportFormat]
      const seasonId = query.get('season')
      const season = seasonId === null ? null : knownSeason(needs, seasonId)
      const body = await exportFile(needs, { what, format, season })
      return { type: MEDIA_TYPES[format], body }
    },
  },
]
