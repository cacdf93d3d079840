import { agendaFeature } from '../features/agenda'
import { backupsFeature } from '../features/backups'
import { boardsFeature } from '../features/boards'
import { closeCallsFeature } from '../features/close-calls'
import { decksFeature } from '../features/decks'
import { devicesFeature, type Network } from '../features/devices'
import { erasureFeature } from '../features/erasure'
import { eventsFeature, type PrivateEvents } from '../features/events'
import { exportsFeature } from '../features/exports'
import { extraTimeFeature } from '../features/extra-time'
import { groupsFeature } from '../features/groups'
import { guestCardsFeature } from '../features/guest-cards'
import { importsFeature } from '../features/imports'
import { jobsFeature } from '../features/jobs'
import { leagueFeature } from '../features/league'
import { libraryFeature } from '../features/library'
import { matchesFeature } from '../features/matches'
import { playerTokensFeature } from '../features/player-tokens'
import { playersFeature } from '../features/players'
import { refereeCallsFeature } from '../features/referee-calls'
import { reportsFeature } from '../features/reports'
import { resultsFeature } from '../features/results'
import { ruleSetsFeature } from '../features/rule-sets'
import { rulingsFeature } from '../features/rulings'
import { scoreSheetsFeature } from '../features/score-sheets'
import { screensFeature, type Displays, type Screens } from '../features/screens'
import { seatingFeature, type SeatingWork } from '../features/seating'
import { sessionsFeature } from '../features/sessions'
import { siteFeature } from '../features/site'
import { sittingsFeature } from '../features/sittings'
import { keepOnePlace, tablesFeature } from '../features/tables'
import { tabletsFeature } from '../features/tablets'
import { tournamentsFeature } from '../features/tournaments'
import { Source } from '../platform/changes'
import type { Worker } from '../platform/workers'
import { withWatchedTime, type World } from '../platform/world'
import type { Clients, Page } from '../server/clients'
import type { Line } from '../server/line'
import type { Store } from '../store/store'
import type { Workers } from './workers'

/** What outlasts a host, since it belongs to no one store. */
export interface Premises {
  world: World
  workers: Workers
  network: Network
  /** The usual data, whether or not a private event is on. */
  venue: Store
  privateEvents: PrivateEvents
  screens: Screens
  displays: Displays
  screenUrl: () => string
}

interface Connected {
  pages: Clients<Page>
  lines: Clients<Line>
}

export type Features = ReturnType<typeof buildFeatures>

/** Every feature, each given what it asks for and no more. They start and close in this order. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `combine` reads it
export function buildFeatures(store: Store, premises: Premises, { pages, lines }: Connected) {
  const { workers, network, venue, privateEvents, screenUrl } = premises
  const time = new Source()
  const basics = { store, world: withWatchedTime(premises.world, time) }
  const startPlanner = (): Worker<SeatingWork> => workers('seating')
  const isPrivate = (): boolean => privateEvents.on !== null
  const keepsBlank = (): boolean => privateEvents.news.value?.blanksScreens ?? false

  const work = jobsFeature(undefined)
  const { jobs } = work
  const standings = leagueFeature({ ...basics, startWorker: () => workers('league') })
  const { league } = standings
  const tableOf = (page: Page): number | null =>
    page.role === 'screen' ? screens.tableOn(page) : page.tableId.value
  const play = tablesFeature({
    ...basics,
    pages,
    tableOf,
    onPhones: (): string[] => devices.onPhones(),
  })
  const { tables } = play
  const decks = decksFeature({ ...basics, jobs, startWorker: () => workers('photo') })
  const sessions = sessionsFeature({ ...basics, time })
  const { systemClock } = sessions
  const devices = devicesFeature({
    ...{ ...basics, systemClock, network, venue, pages, lines, screens: premises.screens },
    showsJoining: (screenId): boolean => screens.showsJoining(screenId),
    keepsBlank,
  })
  const { admission, presence } = devices
  const erasure = erasureFeature({
    ...basics,
    tables,
    jobs,
    admission,
    others: privateEvents,
    screens: premises.screens,
  })
  const { erasures } = erasure
  const screens = screensFeature({
    ...{ ...basics, tables, league, admission },
    ...{ network, pages, lines, isPrivate, screenUrl, tableOf },
    ...{ screens: premises.screens, displays: premises.displays },
    revoke: (screenId) => devices.devices.revoke(screenId),
    hasBoard: (sheetId): boolean => boards.hasBoard(sheetId),
    keepsBlank,
  })

  const reports = reportsFeature({ ...basics, ladder: screens.ladder })
  const scoreSheets = scoreSheetsFeature({ ...basics, room: reports.room })
  const boards = boardsFeature({
    ...basics,
    sheets: scoreSheets.forStaff,
    waitingReports: reports.waiting,
  })

  const { rejectedAt } = scoreSheets
  const tablets = tabletsFeature({ ...basics, tables, admission, pages, rejectedAt })
  const playerTokens = playerTokensFeature({
    ...basics,
    tables,
    withPhones: () => admission.settings.present.flatMap((id) => admission.playerOf(id) ?? []),
    toldToScreens: () => [
      screens.topics.screen(),
      screens.topics.summary(),
      boards.topics.boards(),
    ],
    toldToTablet: (audience) =>
      [tablets.topics.tablet, scoreSheets.topics.tableSheet].map((view) => view(audience)),
    toldToPhone: (playerId) =>
      [reports.phoneTopics.table, scoreSheets.phoneTopics.sheets].map(({ build }) =>
        build(playerId),
      ),
  })

  const beforeMerge = (fromId: string, intoId: string): void => keepOnePlace(basics, fromId, intoId)

  /** The tables that have a tablet, or a screen that has been told to show them. */
  const withDisplays = (): number[] =>
    pages.all.flatMap(({ role, tableId, screenId }) => {
      const showing = premises.screens.byId(screenId)?.showing
      if (showing?.kind === 'table') return showing.tableId
      return role === 'table' ? (tableId.value ?? []) : []
    })

  function onMerged(fromId: string, intoId: string): void {
    admission.merged(fromId, intoId)
    league.reload()
    for (const { match } of tables.live) match?.merged(fromId, intoId)
  }

  function onRestored(): void {
    admission.restored()
    league.reload()
    tables.reload()
    erasures.resume()
  }

  return {
    jobs: work,
    erasure,
    backups: backupsFeature({ ...basics, jobs, tables, onRestored }),
    decks,
    league: standings,
    sittings: sittingsFeature(basics),
    tables: { ...play, tableOf },
    tablets,
    sessions,
    screens,
    players: playersFeature({ ...basics, jobs, beforeMerge, onMerged }),
    results: resultsFeature(basics),
    ruleSets: ruleSetsFeature({ store }),
    rulings: rulingsFeature(basics),
    matches: matchesFeature({ store }),
    seating: seatingFeature({ ...basics, league, startPlanner }),
    groups: groupsFeature({ ...basics, tables, pages, league, startPlanner }),
    tournaments: tournamentsFeature({
      ...basics,
      tables,
      pages,
      league,
      startPlanner,
      withDisplays,
    }),
    agenda: agendaFeature(basics),
    reports,
    scoreSheets,
    boards,
    library: libraryFeature({ ...basics, jobs, league }),
    closeCalls: closeCallsFeature({
      ...basics,
      tables,
      admission,
      presence,
      pages,
      onPhones: devices.onPhones,
    }),
    refereeCalls: refereeCallsFeature({
      ...basics,
      staffName: (deviceId) => devices.devices.staffName(deviceId),
    }),
    extraTime: extraTimeFeature(basics),
    guestCards: guestCardsFeature({ ...basics, admission, erasures, photos: decks.photos }),
    imports: importsFeature({
      ...{ ...basics, jobs, league, erasures },
      startWorker: () => workers('import'),
    }),
    exports: exportsFeature({ store, league }),
    site: siteFeature({ store, league, startWorker: () => workers('site') }),
    events: eventsFeature({ store, privateEvents }),
    devices,
    playerTokens,
  }
}
