<script setup lang="ts">
import { computed } from 'vue'
import { slotsToCome } from '@shared/agenda/timetable'
import GameCover from '@renderer/games/GameCover.vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import { useBreakClock } from '@renderer/features/agenda/order-clock'
import { isolated } from '@renderer/ui/wording'
import RoundTimer from '../tournament/RoundTimer.vue'

const room = useRoom()
const clock = useBreakClock()

const next = computed(() => slotsToCome(room.order.slots)[0])
</script>

<template>
  <div v-if="clock" class="break">
    <div class="sides">
      <RoundTimer :clock="clock" large />
      <GameCover v-if="next?.game" :game="next.game" />
    </div>
    <p v-if="next" class="next"><FitText :text="`Up next: ${isolated(next.title)}`" /></p>
    <p v-if="room.settings.message" class="message"><FitText :text="room.settings.message" /></p>
  </div>
</template>

<style scoped>
.break {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: 1.5cqh;
  height: 100%;
  text-align: center;
}

.sides {
  display: flex;
  align-items: center;
  gap: 4cqw;
}

.sides > .large {
  flex: 1;
  font-size: var(--text-l);
}

.sides > .large :deep(b) {
  font-size: min(36cqh, 24cqw);
}

.sides > .large:not(:only-child) :deep(b) {
  font-size: min(32cqh, 15cqw);
}

.game-cover {
  width: 32cqw;
  max-height: 90%;
  border: 0.8cqh solid var(--card);
  border-radius: 2.4cqh;
  rotate: 4deg;
}

.next {
  color: var(--felt-accent);
  font-size: var(--text-l);
  font-weight: 700;
}

.message {
  --lines: 4;

  font-size: var(--text-m);
}
</style>
