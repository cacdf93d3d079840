import type { PanelPage } from '@shared/protocol/bridge'

/** In the order in which the panel offers them. */
export const PAGE_TITLES: Record<PanelPage, string> = {
  tonight: 'Tonight',
  'running-order': 'Running order',
  'league-night': 'League night',
  tournament: 'Tournament',
  standings: 'Standings',
  players: 'Players',
  decks: 'Decks',
  phones: 'Phones',
  history: 'History',
  files: 'Files',
  settings: 'Settings',
}
