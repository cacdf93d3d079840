import { PhotoWork } from '../../electron/features/decks/worker'
import { ImportWork } from '../../electron/features/imports/worker'
import { LeagueWork } from '../../electron/features/league/worker'
import { SeatingWork } from '../../electron/features/seating/worker'
import { SiteWork } from '../../electron/features/site/worker'
import { workerInThisThread } from '../../electron/platform/workers'

const WORK = {
  import: ImportWork,
  league: LeagueWork,
  photo: PhotoWork,
  seating: SeatingWork,
  site: SiteWork,
}

export const inThisThread = (name) => workerInThisThread(new WORK[name]())
