<script setup lang="ts">
import { computed, provide } from 'vue'
import { logLine } from '@renderer/features/matches/log-line'
import InstantReplay from '@renderer/features/replay/InstantReplay.vue'
import { shownReplay } from '@renderer/features/replay/shown'
import { cardName } from '@renderer/games/people/match'
import { useRoom } from '@renderer/link/room'
import { onDevice } from '@renderer/link/token'
import DealerView from '@renderer/screen/DealerView.vue'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import { provideShell } from '@renderer/table/panel/shell'
import { PREVIEW } from '@renderer/table/preview'
import { namer } from '@renderer/ui/wording'
import AfterMatch from './AfterMatch.vue'
import RefereePanel from './RefereePanel.vue'

const room = useRoom()

provide(
  PREVIEW,
  computed(() => !room.sharedDisplay),
)
provideShell({
  AfterMatch,
  InstantReplay,
  logLine: ({ game, names }, event) => logLine(game, event, namer(names), cardName),
})
</script>

<template>
  <main class="table-layout" :class="{ private: !room.sharedDisplay, device: onDevice }">
    <div class="room-side">
      <div class="picture">
        <DealerView
          :audible="room.sharedDisplay && !onDevice"
          :replay="shownReplay"
          :listening="room.microphone.listening && room.status === 'online'"
        />
      </div>
      <div id="under-the-picture" />
      <MatchLog v-if="room.match" under-picture />
    </div>
    <RefereePanel />
  </main>
</template>

<style scoped>
.table-layout {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22.5rem;
  height: 100%;
}

.room-side {
  display: flex;
  flex-direction: column;
}

.picture {
  height: 100%;
  min-height: 0;
}

#under-the-picture:empty,
#under-the-picture:not(:empty) + * {
  display: none;
}

.private #under-the-picture {
  border-radius: 0.7rem;
}

.private {
  grid-template-columns: minmax(0, 1fr) 30rem;
}

.private .room-side {
  gap: 1rem;
  padding: 1rem;
}

.private .picture {
  height: auto;
  max-height: 72%;
  overflow: hidden;
  border-radius: 0.7rem;
  aspect-ratio: 16 / 9;
}

@media (max-width: 720px) {
  .table-layout {
    grid-template: 35% minmax(0, 1fr) / minmax(0, 1fr);
  }
}

/* On a phone, either way up, the controls need all the room. */
@media (max-width: 720px), (max-height: 500px) {
  .device {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 32rem;
  }

  .device .room-side {
    display: none;
  }
}
</style>
