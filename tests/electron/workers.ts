import { PhotoWork } from '../../electron/features/decks/worker'
import { ImportWork } from '../../electron/features/imports/worker'
import { LeagueWork } from '../../electron/features/league/worker'
import { SeatingWork } from '../../electron/features/seating/worker'
import { workerInThisThread } from '../../electron/platform/workers'

const WORK = { import: ImportWork, league: LeagueWork, photo: PhotoWork, seating: SeatingWork }

export const inThisThread = (name) => workerInThisThread(new WORK[name]())
