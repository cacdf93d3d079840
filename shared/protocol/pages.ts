/** In the order in which the panel and the desktop app's menu offer them. */
export const PAGE_TITLES = {
  tonight: 'Tonight',
  league: 'League',
  tournaments: 'Tournaments',
  library: 'Library',
  people: 'People',
  settings: 'Settings',
}

export type PanelPage = keyof typeof PAGE_TITLES

interface Sections {
  tonight: 'home' | 'plan'
  league: 'standings' | 'history' | 'files'
  tournaments: 'home'
  library: 'games' | 'decks' | 'categories'
  people: 'home'
  settings: 'preferences' | 'tables' | 'devices' | 'backups' | 'events'
}

export type SectionOf<Page extends PanelPage> = Sections[Page]
