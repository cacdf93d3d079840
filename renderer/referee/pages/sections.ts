import type { Component } from 'vue'
import type { CommandType } from '@shared/protocol/commands'
import type { PanelPage, SectionOf } from '@shared/protocol/pages'
import PlanEditor from '@renderer/features/agenda/PlanEditor.vue'
import DeviceSettings from '@renderer/features/devices/DeviceSettings.vue'
import EventSection from '@renderer/features/events/EventSection.vue'
import BackupSection from '@renderer/features/files/BackupSection.vue'
import FilesPage from '@renderer/features/files/FilesPage.vue'
import HistoryPage from '@renderer/features/history/HistoryPage.vue'
import GamesPage from '@renderer/features/library/GamesPage.vue'
import CategoriesPage from '@renderer/features/packs/CategoriesPage.vue'
import PlayersPage from '@renderer/features/players/PlayersPage.vue'
import StandingsPage from '@renderer/features/standings/StandingsPage.vue'
import VenueTables from '@renderer/features/tables/VenueTables.vue'
import { allowed } from '@renderer/link/allowed'
import { DecksPage, TournamentPage } from './large-pages'
import SettingsPage from './SettingsPage.vue'
import TonightPage from '@renderer/features/tonight/TonightPage.vue'

interface Section<Page extends PanelPage = PanelPage> {
  id: SectionOf<Page>
  body: Component
  /** On its tab. One without a title is reached from within its page. */
  title?: string
  /** It is offered to the roles that may send this. */
  needs?: CommandType
}

/** A page opens at its first. */
const SECTIONS: { [Page in PanelPage]: Section<Page>[] } = {
  tonight: [
    { id: 'home', body: TonightPage },
    { id: 'plan', body: PlanEditor },
  ],
  league: [
    { id: 'standings', title: 'Standings', body: StandingsPage },
    { id: 'history', title: 'History', body: HistoryPage },
    { id: 'files', title: 'Import and export', body: FilesPage, needs: 'import.discard' },
  ],
  tournaments: [{ id: 'home', body: TournamentPage }],
  library: [
    { id: 'games', title: 'Games', body: GamesPage },
    { id: 'decks', title: 'Decks', body: DecksPage, needs: 'deck.copy' },
    { id: 'categories', title: 'Call Me categories', body: CategoriesPage, needs: 'pack.delete' },
  ],
  people: [{ id: 'home', body: PlayersPage }],
  settings: [
    { id: 'preferences', title: 'Preferences', body: SettingsPage, needs: 'settings.change' },
    { id: 'tables', title: 'Tables', body: VenueTables, needs: 'venue.change-table' },
    { id: 'devices', title: 'Devices', body: DeviceSettings, needs: 'devices.invite' },
    { id: 'backups', title: 'Backups', body: BackupSection, needs: 'backup.restore' },
    { id: 'events', title: 'Private events', body: EventSection, needs: 'event.start' },
  ],
}

export function sectionsOf(page: PanelPage): Section[] {
  const sections: Section[] = SECTIONS[page]
  return sections.filter(({ needs }) => !needs || allowed(needs))
}
