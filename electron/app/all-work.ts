/**
 * What would hold up a deal if the host's thread did it. None of it opens SQLite. A worker loads
 * its own class and no other.
 */
export const ALL_WORK = {
  import: async () => (await import('../features/imports/worker')).ImportWork,
  league: async () => (await import('../features/league/worker')).LeagueWork,
  photo: async () => (await import('../features/decks/worker')).PhotoWork,
  seating: async () => (await import('../features/seating/worker')).SeatingWork,
  site: async () => (await import('../features/site/worker')).SiteWork,
}

export type WorkName = keyof typeof ALL_WORK
export type WorkOf<Name extends WorkName> = InstanceType<
  Awaited<ReturnType<(typeof ALL_WORK)[Name]>>
>
