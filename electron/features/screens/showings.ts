import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { AUTOMATIC, type ScreenRow, type Showing } from '@shared/protocol/screens'
import type { Clients, Page } from '../../server/clients'
import type { Tables } from '../tables'
import type { Screens } from './screens'

export interface ShowingNeeds {
  screens: Screens
  tables: Tables
  pages: Clients<Page>
  /** Whether the people in the room must be shown nothing of the data in use. */
  keepsBlank: () => boolean
  hasBoard: (sheetId: string) => boolean
}

const BLANK: Showing = { kind: 'blank' }

export function showingOn(needs: ShowingNeeds, screenId: string | null): Showing {
  const screen = needs.screens.byId(screenId)
  return screen && !needs.keepsBlank() ? standing(needs, screen.showing) : BLANK
}

/** The choice of a sheet is kept while it has no board, since an undo or a private event's end can bring that back. */
function standing({ hasBoard }: ShowingNeeds, showing: Showing): Showing {
  return showing.kind === 'sheet' && !hasBoard(showing.sheetId) ? AUTOMATIC : showing
}

export function tableOn(needs: ShowingNeeds, screenId: string | null): number | null {
  const showing = showingOn(needs, screenId)
  if (showing.kind === 'automatic') return needs.tables.only()
  return showing.kind === 'table' ? showing.tableId : null
}

export function showsJoining(needs: ShowingNeeds, screenId: string | null): boolean {
  const showing = showingOn(needs, screenId)
  if (showing.kind === 'scenes') return showing.scenes.includes('joining')
  return showing.kind === 'automatic' && tableOn(needs, screenId) === null
}

export function screenRows(needs: ShowingNeeds): ScreenRow[] {
  const connected = new Set(needs.pages.all.map(({ screenId }) => screenId))
  return needs.screens.all.map(({ id, name, showing, display }) => ({
    id,
    name,
    showing: standing(needs, showing),
    connected: connected.has(id),
    tableId: tableOn(needs, id),
    display: display && (display.on ? 'on' : 'off'),
  }))
}

/** A reaction. Told that it is not known, a page stops dialling, so it does not come back as new. */
export function hangUpOnForgotten({ screens, pages }: ShowingNeeds): void {
  for (const page of pages.all) {
    if (page.screenId && !screens.byId(page.screenId)) pages.hangUp(page, UNKNOWN_TOKEN)
  }
}
