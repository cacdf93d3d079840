<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { counted } from '@shared/base/text'
import { PANEL_PARTS } from '@renderer/games/panels'
import { useRoom } from '@renderer/link/room'
import TabletCall from '@renderer/features/calls/TabletCall.vue'
import PollControls from '@renderer/features/polls/PollControls.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { useMoves } from '@renderer/table/moves'
import NoticeBar from '../NoticeBar.vue'
import QueueCount from '@renderer/features/queue/QueueCount.vue'
import EventBadge from '@renderer/features/events/EventBadge.vue'
import AmendedControls from './AmendedControls.vue'
import CoverControls from './CoverControls.vue'
import { freezeUntilResumed } from '@renderer/table/panel/pause'
import LeaveTable from './LeaveTable.vue'
import MatchButtons from './MatchButtons.vue'
import TableMenu from './TableMenu.vue'

const room = useRoom()
const moves = useMoves()
const menuOpen = ref(false)

/** With one table, nobody has to think of tables. */
const title = computed(() =>
  room.role === 'table' || room.tables.tables.length > 1 ? room.table?.name : null,
)

const shownOn = computed(() => {
  const { screens = 0, hasTablet } = room.table ?? {}
  const displays = [screens > 0 && counted(screens, 'screen'), hasTablet && 'its tablet']
  return displays.some(Boolean) ? `on ${displays.filter(Boolean).join(' and ')}` : 'on this display'
})

const status = computed(() => {
  const saved = moves.saving ? 'Saving…' : 'Saved'
  const detail = room.role === 'table' ? room.tablet?.heatTitle : shownOn.value
  return detail ? `${saved} · ${detail}` : saved
})

// Not at a phone's move, or the menu's next key would be taken for a ruling.
watch(
  [() => moves.made, () => room.match?.id, () => room.cover?.kind],
  () => (menuOpen.value = false),
)

useKeys({
  keys: () => (room.match && room.settings.playingToo ? ['Back'] : []),
  press: freezeUntilResumed,
  fallback: true,
})
</script>

<template>
  <section class="panel" aria-label="Referee panel">
    <header class="row">
      <div class="title row grow">
        <LeaveTable v-if="room.role !== 'table'" />
        <div class="grow">
          <h1 class="clipped">
            <EventBadge v-if="room.privateEvents?.on" short />
            <bdi v-if="title">{{ title }}</bdi>
            <template v-else-if="!room.privateEvents?.on">Referee</template>
          </h1>
          <p class="hint clipped">{{ status }}</p>
        </div>
        <QueueCount over-title />
        <NoticeBar in-panel />
      </div>
      <KeyButton
        v-if="room.match && !room.cover"
        hotkey="M"
        :aria-expanded="menuOpen"
        @press="menuOpen = !menuOpen"
      >
        Menu
      </KeyButton>
    </header>
    <TabletCall />

    <CoverControls v-if="room.cover" :cover="room.cover" />

    <template v-else-if="room.match">
      <TableMenu v-if="menuOpen" :match="room.match" @close="menuOpen = false" />
      <AmendedControls v-else-if="room.match.amendment" :amendment="room.match.amendment" />
      <component
        :is="PANEL_PARTS[room.match.game]?.controls"
        v-else
        :key="room.match.id"
        :match="room.match"
      />

      <PollControls v-if="!menuOpen" />
      <Teleport defer to="#under-the-picture" :disabled="room.role !== 'table'">
        <MatchButtons :match="room.match" />
      </Teleport>
    </template>
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  gap: 0.45rem;
  min-height: 0;
  padding: 0.6rem 0.8rem 0.8rem;
  border-left: 1px solid var(--raised);
}

.title {
  min-height: 2.3rem;
  position: relative;
  align-self: stretch;
}

h1 {
  font-size: 1.15rem;
  line-height: 1.15;
}

.title .hint {
  font-size: 0.82rem;
  line-height: 1.15;
}

h1 .badge {
  margin-inline-end: 0.3rem;
  font-size: 0.8rem;
}
</style>
