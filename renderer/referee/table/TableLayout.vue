<script setup lang="ts">
import { computed, provide, useTemplateRef, watch } from 'vue'
import { logLine } from '@renderer/features/matches/log-line'
import InstantReplay from '@renderer/features/replay/InstantReplay.vue'
import { shownReplay } from '@renderer/features/replay/shown'
import { useTonight } from '@renderer/features/tonight/tonight'
import { cardName } from '@renderer/games/people/match'
import { useRoom } from '@renderer/link/room'
import { onDevice } from '@renderer/link/token'
import DealerView from '@renderer/screen/DealerView.vue'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import { provideShell } from '@renderer/table/panel/shell'
import { PREVIEW } from '@renderer/table/preview'
import { namer } from '@renderer/ui/wording'
import AfterPlay from './AfterPlay.vue'
import RefereePanel from './RefereePanel.vue'

const room = useRoom()
const tonight = useTonight()

/**
 * Nothing of one table's panel outlives it. A table's views come one by one, its match last, so there
 * is nothing to show in between.
 */
const showing = computed(() => {
  const { table, match } = room
  return match && table?.sitting?.matchId === match.id ? `${table.id} ${match.id}` : null
})

/** A table is heard from one place: its screens, or else its tablet, or else the laptop. */
const audible = computed(() => {
  const { screens = 0, hasTablet } = room.table ?? {}
  return screens === 0 && (room.role === 'table' || !(onDevice || hasTablet))
})

// A match that is come to in mid-play is shown as it stands, without its last move happening again.
watch(
  useTemplateRef('picture'),
  (picture) => {
    if (!picture || !room.match?.revision) return
    for (const animation of picture.getAnimations({ subtree: true })) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
    }
  },
  { flush: 'post' },
)

provide(
  PREVIEW,
  computed(() => !room.sharedDisplay),
)
provideShell({
  AfterMatch: AfterPlay,
  InstantReplay,
  unseated: () => tonight.unseated.map(({ name }) => name),
  logLine: ({ game, names }, event) => logLine(game, event, namer(names), cardName),
})
</script>

<template>
  <main
    v-if="showing"
    :key="showing"
    class="table-layout"
    :class="{ private: !room.sharedDisplay, device: onDevice, tablet: room.role === 'table' }"
  >
    <div class="room-side">
      <div ref="picture" class="picture">
        <DealerView
          :audible="audible"
          :replay="shownReplay"
          :listening="room.microphone.listening && room.status === 'online'"
        />
      </div>
      <div id="under-the-picture" />
      <MatchLog under-picture />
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
#under-the-picture:not(:empty) + .log {
  display: none;
}

.tablet #under-the-picture:not(:empty) + .log {
  display: block;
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

/* The picture keeps the shape that the scenes are drawn for, and the rest is for fingers. */
.tablet .picture {
  height: auto;
  max-height: calc(100% - 4rem);
  aspect-ratio: 4 / 3;
}

.tablet .room-side > :not(.picture) {
  padding: 0.45rem 0.8rem 0;
}

.tablet #under-the-picture > :deep(footer) {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}

@media (orientation: portrait) and (min-width: 721px) {
  .device {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .device .picture {
    height: auto;
    max-height: none;
    aspect-ratio: 8 / 5;
  }

  .device .room-side > :deep(.log) {
    display: none !important;
  }

  .device :deep(.panel-body) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1.2fr) minmax(0, 1fr);
    gap: 0.8rem;
  }

  .device :deep(.panel-body > :last-child) {
    justify-content: end;
  }
}

@media (max-width: 720px) {
  .table-layout {
    grid-template: 35% minmax(0, 1fr) / minmax(0, 1fr);
  }
}

/* On a phone, either way up, the controls need all the room. */
@media (max-width: 720px), (max-height: 500px) {
  .device:not(.tablet) {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 32rem;
  }

  .device:not(.tablet) .room-side {
    display: none;
  }
}

@media (orientation: portrait) and (max-width: 720px) {
  .tablet {
    grid-template-rows: auto minmax(0, 1fr);
  }

  .tablet .picture {
    max-height: none;
    aspect-ratio: 8 / 5;
  }
}
</style>
