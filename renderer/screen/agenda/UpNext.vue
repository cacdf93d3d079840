<script setup lang="ts">
import { computed } from 'vue'
import { slotsToCome } from '@shared/agenda/timetable'
import GameCover from '@renderer/games/GameCover.vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import { useTimetable } from '@renderer/features/agenda/order-clock'
import { clockTime } from '@renderer/ui/wording'

const MOST_LISTED = 4

const room = useRoom()
const times = useTimetable()

const coming = computed(() =>
  slotsToCome(room.order.slots).map((slot) => ({
    ...slot,
    time: clockTime(times.value.starts.get(slot.id) ?? 0),
  })),
)
const next = computed(() => coming.value[0])
const later = computed(() => coming.value.slice(1, 1 + MOST_LISTED))
const ending = computed(() => {
  const unlisted = coming.value.length - 1 - later.value.length
  const end = `finish at about ${clockTime(times.value.end ?? 0)}`
  return unlisted > 0 ? `Then ${unlisted} more, to ${end}` : `We ${end}`
})
</script>

<template>
  <div v-if="next" class="up-next">
    <div :key="next.id" class="ticket">
      <GameCover v-if="next.game" :game="next.game" />
      <div class="words">
        <p class="title"><FitText :text="next.title" /></p>
        <p>{{ next.time }} · about {{ next.minutes }} min</p>
      </div>
    </div>
    <ol v-if="later.length > 0">
      <li v-for="{ id, time, title, game } in later" :key="id">
        <b>{{ time }}</b>
        <FitText :text="title" />
        <GameCover v-if="game" :game="game" />
      </li>
    </ol>
    <p class="ending">{{ ending }}</p>
  </div>
</template>

<style scoped>
.up-next {
  display: flex;
  flex-direction: column;
  gap: 2.4cqh;
  height: 100%;
  padding-bottom: 1cqh;
}

.ticket {
  display: flex;
  flex: 1;
  align-items: center;
  gap: calc(4 * var(--u));
  min-height: 0;
  padding-inline: calc(4 * var(--u));
  border-radius: 3cqh;
  background: var(--attention);
  color: var(--ink);
  font-size: calc(5 * var(--u));
  font-weight: 600;
  animation: present 500ms cubic-bezier(0.3, 1.3, 0.5, 1);
}

.ticket .game-cover {
  width: calc(62 * var(--u));
  border: 0.8cqh solid var(--ink);
  border-radius: 2.4cqh;
  rotate: -4deg;
}

.words {
  flex: 1;
  min-width: 0;
  text-align: center;
}

.title {
  --smallest: calc(6 * var(--u));
  --lines: 3;

  font-size: calc(15 * var(--u));
  font-weight: 800;
}

ol {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.2cqh;
  font-size: var(--text-m);
  font-weight: 600;
}

li {
  display: flex;
  align-items: center;
  gap: calc(2 * var(--u));
  height: 9cqh;
  padding-inline-start: calc(2.5 * var(--u));
  overflow: hidden;
  border-radius: 1.6cqh;
  background: var(--felt-raised);
}

li:last-child:nth-child(odd) {
  grid-column: span 2;
}

li .game-cover {
  height: 100%;
}

b {
  flex: none;
  color: var(--felt-accent);
  font-variant-numeric: tabular-nums;
}

.ending {
  color: var(--felt-muted);
  text-align: center;
}

@keyframes present {
  from {
    transform: translateX(60cqw) rotate(6deg);
  }
}
</style>
