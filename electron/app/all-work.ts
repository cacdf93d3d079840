import { PhotoWork } from '../features/decks'
import { ImportWork } from '../features/imports'
import { LeagueWork } from '../features/league'
import { SeatingWork } from '../features/seating'

/** What would hold up a deal if the host's thread did it. None of it opens SQLite. */
export const ALL_WORK = {
  import: () => new ImportWork(),
  league: () => new LeagueWork(),
  photo: () => new PhotoWork(),
  seating: () => new SeatingWork(),
}

export type WorkName = keyof typeof ALL_WORK
export type WorkOf<Name extends WorkName> = ReturnType<(typeof ALL_WORK)[Name]>
