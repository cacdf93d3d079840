<script setup lang="ts">
import { computed } from 'vue'
import { slotsToCome } from '@shared/agenda/timetable'
import GameCover from '@renderer/games/GameCover.vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import { useTimetable } from '@renderer/features/agenda/order-clock'
import { clockTime } from '@renderer/ui/wording'
import BigMessage from '@renderer/table/screen/BigMessage.vue'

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
    <BigMessage :headline="next.title" :detail="`${next.time} · about ${next.minutes} min`" />
    <div class="programme">
      <GameCover v-if="next.game" :game="next.game" />
      <ol v-if="later.length > 0">
        <li v-for="{ id, time, title } in later" :key="id">
          <b>{{ time }}</b>
          <FitText :text="title" />
        </li>
      </ol>
    </div>
    <p class="ending">{{ ending }}</p>
  </div>
</template>

<style scoped>
.up-next {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 3cqh;
}

.programme {
  display: flex;
  align-items: center;
  gap: calc(3 * var(--u));
  max-width: 100%;
}

.game-cover {
  width: calc(54 * var(--u));
  border-radius: 2cqh;
}

.game-cover:only-child {
  width: calc(76 * var(--u));
}

ol {
  display: grid;
  gap: 0.8cqh;
  width: calc(84 * var(--u));
  min-width: 0;
  font-size: var(--text-m);
}

li {
  display: flex;
  align-items: center;
  gap: calc(3 * var(--u));
  padding: 1cqh calc(3 * var(--u));
  border-radius: 1.6cqh;
  background: var(--felt-raised);
}

b {
  flex: none;
  color: var(--felt-accent);
  font-variant-numeric: tabular-nums;
}

.ending {
  color: var(--felt-muted);
}
</style>
