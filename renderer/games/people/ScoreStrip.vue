<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { signed } from '@renderer/ui/wording'
import { useSizeInEms } from './measure'
import type { Score } from './score'

const ROOMY_SCALE = 1.3

const props = defineProps<{ scores: Score[]; names: string[] }>()

const size = useSizeInEms(useTemplateRef('strip'))

/** About what a seat needs on one line: its token, its score and the start of its name. */
function emsFor({ seat, value }: Score): number {
  const figures = typeof value === 'number' ? 2 : value.length
  return 3 + 0.55 * (figures + Math.min(props.names[seat]?.length ?? 0, 8))
}

const needed = computed(() => props.scores.reduce((sum, score) => sum + emsFor(score), 0))

/** A few scores are set larger, where they still fit. */
const roomy = computed(() => props.scores.length <= 4 && ROOMY_SCALE * needed.value <= size.width)

/** Names go above their scores where one line would squeeze them out. */
const crowded = computed(() => props.scores.length > 6 || needed.value > size.width)

/** Each seat's latest change of score, which floats up from it. */
const changes = ref(new Map<number, string>())
watch(
  () => props.scores,
  (now, before) => {
    for (const { seat, value } of now) {
      const was = before.find((score) => score.seat === seat)?.value
      if (value === was) continue
      if (typeof value === 'number' && typeof was === 'number') {
        changes.value.set(seat, signed(value - was))
      } else changes.value.delete(seat)
    }
  },
)
</script>

<template>
  <ul ref="strip" class="strip" :class="{ roomy, crowded }" aria-label="Scores">
    <li
      v-for="{ seat, value, lit } in scores"
      :key="seat"
      :data-seat="seat"
      :class="{ lit, long: (names[seat]?.length ?? 0) > 8 }"
    >
      <PlayerToken :name="names[seat] ?? ''" />
      <span class="name" dir="auto">{{ names[seat] }}</span>
      <b>
        <CountUp v-if="typeof value === 'number'" :value="value" />
        <template v-else>{{ value }}</template>
      </b>
      <i
        v-if="changes.has(seat)"
        :key="value"
        class="change"
        aria-hidden="true"
        :data-change="changes.get(seat)"
      />
    </li>
  </ul>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  gap: 0.6cqh;
  margin-top: 1.4cqh;
}

li {
  --token: 1.3em;

  position: relative;
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  padding: 0.5cqh 0.6em 0.5cqh 0.6cqh;
  border-radius: 3cqh;
  line-height: 1.2;
  background: var(--felt-raised);
  white-space: nowrap;
}

.roomy li {
  font-size: max(var(--text-floor), 3.8 * var(--u));
  font-weight: 600;
}

/* Short names stay whole, and long ones give way. */
.long {
  flex-shrink: 10000;
}

.crowded li {
  --token: 1.15em;

  display: grid;
  grid-template-columns: auto auto;
  justify-items: start;
  gap: 0 0.2em;
  min-width: 2.4em;
  padding: 0.2cqh 0.15em 0.4cqh;
  border-radius: 1.4cqh;
  font-size: var(--text-floor);
  line-height: 1.1;
  text-align: center;
}

.crowded li > :first-child {
  justify-self: end;
}

.crowded .name {
  grid-column: 1 / -1;
  justify-self: stretch;
  order: -1;
}

.name {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}

.lit {
  background: var(--attention);
  color: var(--ink);
}

.change {
  position: absolute;
  top: 0;
  right: 0;
  padding-inline: 0.4em;
  border-radius: 1em;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-m);
  font-style: normal;
  font-weight: 800;
  opacity: 0;
  animation: float 1300ms ease-out;
}

.change::before {
  content: attr(data-change);
}

@keyframes float {
  15%,
  75% {
    opacity: 1;
    transform: translateY(-90%);
  }

  to {
    transform: translateY(-130%);
  }
}
</style>
