import type { Day } from '@shared/base/calendar'
import type { TournamentHeading } from '@shared/protocol/tournaments'

interface Group {
  title: string
  tournaments: TournamentHeading[]
}

/** For a list that has the latest date first. Tonight's lead, and the soonest of those to come. */
export function groupedByDate(all: TournamentHeading[], today: Day): Group[] {
  const past = all.filter(({ date }) => date < today)
  return [
    { title: 'Tonight', tournaments: all.filter(({ date }) => date === today).reverse() },
    { title: 'Unfinished', tournaments: past.filter(({ stage }) => stage !== 'finished') },
    { title: 'To come', tournaments: all.filter(({ date }) => date > today).reverse() },
    { title: 'Earlier tournaments', tournaments: past.filter(({ stage }) => stage === 'finished') },
  ].filter(({ tournaments }) => tournaments.length > 0)
}
