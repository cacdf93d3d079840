import type { Ladder } from '@shared/league/figures'
import { derived } from '../../platform/changes'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { idsOnShow, roundTimer } from '../tournaments'
import { reportCommands } from './commands'
import { reportingCommands } from './phone-commands'
import { Rankings } from './rankings'
import type { Report } from './report'
import { saveReview } from './review'
import { Room } from './room'
import { followedBy, phoneTable } from './table-view'

export { fileReport, fileReportOfNoTable } from './filing'
export type { Report } from './report'
export type { Room } from './room'
export type { ReportingTable } from './tables'

interface Needs extends Basics {
  /** The league's standings, as they were last worked out. */
  ladder: () => Ladder
}

export const reportsFeature = feature(({ store, world, ladder }: Needs) => {
  const room = derived(() => new Room({ store, world }))
  const rankings = new Rankings({ store, world }, room, ladder)
  // With no report, the tables are not looked at for the referee's sake.
  const anyReports = derived(() => {
    const sessionId = store.sessions.current(world.now())?.id ?? null
    return store.reports.any(sessionId, idsOnShow({ store, world }))
  })
  return {
    room,
    waiting: (): Report[] => (anyReports() ? room().reports.filter(({ waiting }) => waiting) : []),
    commands: bind({ store, world, room }, reportCommands),
    topics: { reports: () => (anyReports() ? room().waiting : []) },
    phoneCommands: bind({ store, world, rankings }, reportingCommands),
    phoneTopics: {
      table: { for: 'player', build: (playerId) => phoneTable(room(), playerId) },
      roundTimer: {
        for: 'player',
        build(playerId) {
          const followed = followedBy(room(), playerId)
          return followed ? roundTimer({ store, world }, followed.id) : null
        },
      },
      standings: { for: 'player', build: (playerId) => rankings.standingsFor(playerId) },
    },
    reactions: [() => anyReports() && saveReview(store, room().review)],
  }
})
