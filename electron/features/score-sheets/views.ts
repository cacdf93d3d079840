import type { GuestSheet, OpenSheet, SharedSheet } from '@shared/protocol/score-sheets'
import { heatName } from '@shared/protocol/tournaments'
import { derived } from '../../platform/changes'
import type { SheetHeading } from '../../store/score-sheets'
import { seriesSetFor } from './heat-series'
import type { SheetNeeds } from './needs'

/** The open sheets as each kind of device is told them. Each is read once after a change. */
export class SheetViews {
  private readonly shared = derived(() => {
    const { scoreSheets } = this.needs.store
    return new Map(scoreSheets.open().map((sheet) => [sheet.id, this.sharedOf(sheet)]))
  })

  /** All but guests' own. */
  readonly forStaff = derived((): OpenSheet[] =>
    this.needs.store.scoreSheets.open().flatMap((sheet) => {
      const shared = this.shared().get(sheet.id)
      return shared && !sheet.guestId ? { ...shared, ...this.purposeOf(sheet) } : []
    }),
  )

  constructor(private readonly needs: SheetNeeds) {}

  forTablet(tableId: number | null): OpenSheet | null {
    const id = tableId === null ? undefined : this.needs.store.scoreSheets.at(tableId)?.id
    return (id && this.forStaff().find((sheet) => sheet.id === id)) || null
  }

  forGuest(playerId: string): GuestSheet[] {
    return sheetsOfGuest(this.needs, playerId).flatMap(
      ({ id, guestId, reportId, heat, players }) => {
        const shared = this.shared().get(id)
        const kind = guestId === null ? 'table' : reportId ? 'dispute' : 'no-table'
        const you = players.find((player) => player.playerId === playerId)?.key ?? null
        const fixed = heat !== null
        return shared
          ? { ...shared, ...this.habitsAt(shared.sheet.game, fixed), kind, fixed, you }
          : []
      },
    )
  }

  private habitsAt(
    title: string,
    isHeat: boolean,
  ): Pick<GuestSheet, 'gameWinner' | 'expectsScores'> {
    const { games } = this.needs.store
    const library = games.library()
    const stored = library.gameNamed(title)
    const last = games.used().find(({ game }) => library.gameNamed(game) === stored)?.last
    const expectsScores = last ? last.winner !== 'places' : !isHeat && !!library.find(title)
    return { gameWinner: library.scoringOf(title).winner, expectsScores }
  }

  private sharedOf(heading: SheetHeading): SharedSheet {
    const { store } = this.needs
    const sheet = store.scoreSheets.read(heading)
    const gameForm = store.games.library().scoringOf(sheet.game).form
    const seriesIsSet = seriesSetFor(store, heading.heat) !== null
    return { id: heading.id, sheet, gameForm, seriesIsSet, title: this.titleOf(heading) }
  }

  private titleOf({ heat, sittingId }: SheetHeading): string | null {
    const { store, room } = this.needs
    const view = heat && room().tournament(heat.tournamentId)
    if (heat && view) {
      const own = view.heats.find(({ id }) => id === heat.heat)
      return own ? heatName(view, own, room().tournaments) : null
    }
    const tableId = sittingId && store.sittings.byId(sittingId)?.tableId
    return tableId ? store.tables.nameOf(tableId) : null
  }

  private purposeOf(sheet: SheetHeading): Omit<OpenSheet, keyof SharedSheet> {
    const { sittings, results } = this.needs.store
    const { evening, reportId, corrects: version } = sheet
    const heat = sheet.heat && { tournamentId: sheet.heat.tournamentId, heat: sheet.heat.heat }
    const seated = sittings
      .seated()
      .find((each) =>
        heat
          ? each.heat?.tournamentId === heat.tournamentId && each.heat.heat === heat.heat
          : each.id === sheet.sittingId,
      )
    const resultId = version === null ? undefined : results.version(version)?.id
    return {
      ...{ evening, heat, reportId },
      sittingId: seated?.id ?? sheet.sittingId,
      tableId: seated?.tableId ?? null,
      corrects: resultId && version !== null ? { resultId, version } : null,
    }
  }
}

/** Their own, and those of their tables that could report a game. */
export function sheetsOfGuest({ store, room }: SheetNeeds, playerId: string): SheetHeading[] {
  const open = store.scoreSheets.open()
  if (open.length === 0) return []
  const tables = room()
    .tablesOf(playerId)
    .filter((table) => room().nextTurn(table) !== null)
  return [
    ...tables.flatMap((table) => store.scoreSheets.ofTable(table) ?? []),
    ...open.filter(({ guestId }) => guestId === playerId),
  ]
}
