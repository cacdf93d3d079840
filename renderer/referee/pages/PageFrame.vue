<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { PanelPage } from '@shared/protocol/bridge'
import { useRoom } from '@renderer/link/room'
import icon from '@renderer/ui/icon.svg'
import KeyButton from '@renderer/ui/KeyButton.vue'
import WaitingCount from '@renderer/features/decks/guests/WaitingCount.vue'
import FilesPage from '@renderer/features/files/FilesPage.vue'
import HistoryPage from '@renderer/features/history/HistoryPage.vue'
import LeagueNightPage from '@renderer/features/league-night/LeagueNightPage.vue'
import { useNavigation } from '@renderer/table/navigation'
import PhonesPage from '@renderer/features/phones/PhonesPage.vue'
import PlayersPage from '@renderer/features/players/PlayersPage.vue'
import EventBar from '@renderer/features/events/EventBar.vue'
import EventDialogs from '@renderer/features/events/EventDialogs.vue'
import ReportBar from '@renderer/features/reports/ReportBar.vue'
import OrderBar from '@renderer/features/agenda/OrderBar.vue'
import { useRunningOrder } from '@renderer/features/agenda/running-order'
import RunningOrderPage from '@renderer/features/agenda/RunningOrderPage.vue'
import StandingsPage from '@renderer/features/standings/StandingsPage.vue'
import { DecksPage, TournamentPage } from './large-pages'
import SettingsPage from './SettingsPage.vue'
import { PAGE_TITLES } from './titles'
import TonightPage from './TonightPage.vue'

const PAGES: Record<PanelPage, Component> = {
  tonight: TonightPage,
  'running-order': RunningOrderPage,
  'league-night': LeagueNightPage,
  tournament: TournamentPage,
  standings: StandingsPage,
  players: PlayersPage,
  decks: DecksPage,
  phones: PhonesPage,
  history: HistoryPage,
  files: FilesPage,
  settings: SettingsPage,
}

const room = useRoom()
const navigation = useNavigation()
const order = useRunningOrder()

const lastTable = computed(() =>
  room.tables.tables.find(({ id, sitting }) => id === navigation.lastTableId && sitting?.matchId),
)
</script>

<template>
  <div class="frame">
    <EventBar />
    <header class="row">
      <img :src="icon" alt="" />
      <h1 :class="{ unseen: lastTable }">Close Call</h1>
      <nav class="row" aria-label="Pages">
        <button
          v-for="(title, page) in PAGE_TITLES"
          :key="page"
          type="button"
          :aria-current="page === navigation.page ? 'page' : undefined"
          @click="navigation.open(page)"
        >
          {{ title }}
        </button>
      </nav>
      <KeyButton
        v-if="lastTable"
        class="back"
        hotkey="Esc"
        @press="navigation.goToTable(lastTable.id)"
      >
        Back to the match
      </KeyButton>
    </header>
    <main :key="navigation.page">
      <div class="page"><component :is="PAGES[navigation.page]" /></div>
    </main>
    <OrderBar v-if="order.underWay && navigation.page !== 'running-order'" />
    <WaitingCount />
    <ReportBar />
    <EventDialogs />
  </div>
</template>

<style scoped>
/* With no dealer view to make room for, the pages can be read from further away. */
:global(html:has(.frame)) {
  font-size: clamp(16px, min(2.4vh, 1.4vw), 28px);
}

.frame {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}

header {
  flex-wrap: wrap;
  padding: 0.6rem 1rem;
  border-bottom: 1px solid var(--raised);
}

img {
  height: 2.2rem;
}

h1 {
  margin-right: 0.4rem;
  font-size: 1.35rem;
}

/* The way back to the match takes its room. */
.unseen {
  position: absolute;
  clip-path: inset(50%);
}

/* It is the next step wherever the page has none of its own. */
.frame:not(:has(.primary:enabled)) .back {
  background: var(--attention);
  color: var(--ink);
}

.back {
  font-weight: 700;
}

nav {
  flex: 1 1 0;
  flex-wrap: wrap;
  gap: 0;
}

nav button {
  padding: 0.5rem;
  white-space: nowrap;
  border: 0;
  border-radius: 0.55rem;
  background: none;
  color: var(--muted);
  font-size: 0.95rem;
  font-weight: 600;
  cursor: pointer;
}

nav [aria-current] {
  background: var(--raised);
  color: var(--text);
}

main {
  flex: 1;
  overflow-y: auto;
}

.page {
  display: flex;
  flex-direction: column;
  gap: 1rem;
  max-width: 72rem;
  margin: auto;
  padding: 1rem 1.5rem;
}

@media (max-width: 720px) {
  header {
    justify-content: space-between;
  }

  nav {
    flex: 1 0 100%;
    flex-wrap: nowrap;
    order: 1;
    overflow-x: auto;
  }

  .page {
    padding: 0.6rem;
  }
}
</style>
