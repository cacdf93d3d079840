<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { PANEL_PARTS } from '@renderer/games/panels'
import { useRoom } from '@renderer/link/room'
import PollControls from '@renderer/features/polls/PollControls.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { showRules, toggleBlank } from '../covers'
import { useMoves } from '@renderer/table/moves'
import NoticeBar from '../NoticeBar.vue'
import QueueCount from '@renderer/features/queue/QueueCount.vue'
import EventBadge from '@renderer/features/events/EventBadge.vue'
import AmendedControls from './AmendedControls.vue'
import CoverControls from './CoverControls.vue'
import { freezeUntilResumed } from '@renderer/table/panel/pause'
import LeaveTable from './LeaveTable.vue'
import TableMenu from './TableMenu.vue'

const room = useRoom()
const moves = useMoves()
const menuOpen = ref(false)

const status = computed(() => {
  const saved = moves.saving ? 'Saving…' : 'Saved'
  return `${saved} · ${room.sharedDisplay ? 'no projector' : 'big screen on'}`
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
        <h1>
          <EventBadge v-if="room.privateEvents?.on" short /><template v-else>Referee</template>
        </h1>
        <p class="hint grow clipped">{{ status }}</p>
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
      <footer class="pairs">
        <KeyButton hotkey="Z" repeats :disabled="!moves.canUndo" @press="moves.undo"
          >Undo</KeyButton
        >
        <KeyButton hotkey="Y" repeats :disabled="!room.match.canRedo" @press="moves.redo"
          >Redo</KeyButton
        >
        <KeyButton hotkey="B" @press="toggleBlank">Blank screen</KeyButton>
        <KeyButton hotkey="?" @press="showRules">How to play</KeyButton>
      </footer>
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
  font-size: 1.2rem;
}

h1 .badge {
  font-size: 0.95rem;
}
</style>
