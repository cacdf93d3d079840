<script setup lang="ts">
import { Crown } from '@lucide/vue'
import FitText from '@renderer/ui/FitText.vue'
import { ordinal } from '@renderer/ui/wording'
import { emsOf } from './columns'
import type { PodiumStep } from './slides'

defineProps<{ steps: PodiumStep[] }>()

/** How much larger a name can be on two lines than on one, less a margin for the guess. */
function gainFromWrapping(name: string): number {
  const words = name.split(' ')
  const longerLines = words.map((_, cut) =>
    Math.max(emsOf(words.slice(0, cut).join(' ')), emsOf(words.slice(cut).join(' '))),
  )
  return (0.88 * emsOf(name)) / Math.min(...longerLines)
}
</script>

<template>
  <div class="podium">
    <section
      v-for="{ place, note, members, piles } in steps"
      :key="place"
      class="step"
      :class="[`place-${place}`, { crowded: piles.flat().length > (members?.size ? 1 : 2) }]"
      :style="{ '--piles': piles.length }"
      :aria-label="`${ordinal(place)} place`"
    >
      <Crown v-if="place === 1" class="crown" />
      <div class="piles">
        <ul v-for="(names, index) in piles" :key="index">
          <li v-for="name in names" :key="name">
            <FitText
              :text="name"
              :class="{ alone: piles.flat().length === 1 && !members?.size }"
              :style="{ '--gain': gainFromWrapping(name) }"
            /><FitText v-if="members?.has(name)" :text="members.get(name) ?? ''" class="members" />
          </li>
        </ul>
      </div>
      <div class="block">
        <b>{{ ordinal(place) }}</b>
        <FitText v-if="note" :text="note" />
      </div>
    </section>
  </div>
</template>

<style scoped>
.podium {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: calc(1.5 * var(--u));
  height: 100%;
  text-align: center;
}

.step {
  flex: var(--piles);
  min-width: 0;
  max-width: calc(var(--piles) * 54cqh);
}

.step:only-child {
  max-width: calc(30cqh + var(--piles) * 44cqh);
}

.crown {
  width: 9cqh;
  height: 9cqh;
  color: var(--felt-accent);
  fill: var(--attention);
  vertical-align: bottom;
}

.piles {
  display: flex;
  align-items: end;
  gap: 2cqh;
  padding: 0.5cqh 0.5cqh 1.5cqh;
  font-size: calc(7 * var(--u));
  font-weight: 800;
  /* The names come up from third to first, as they would be read out. */
  animation: announce 0.6s var(--wait) backwards;
}

ul {
  flex: 1;
  min-width: 0;
}

/* Otherwise a winner with a long name would be smaller than the runner-up. */
.alone {
  --smallest: max(var(--text-floor), min(1em, 1em * var(--fit, 1) * var(--gain)));
}

.piles .members {
  --lines: 4;

  margin-bottom: 1cqh;
  color: var(--felt-text);
  font-size: max(var(--text-floor), 2.9 * var(--u));
  font-weight: 500;
}

.crowded .piles {
  font-size: 4.6cqh;
  font-weight: 700;
}

.block {
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: var(--height);
  padding-inline: 1cqh;
  border-radius: 2cqh 2cqh 0.6cqh 0.6cqh;
  background: var(--metal);
  box-shadow:
    inset 0 1.2cqh rgb(255 255 255 / 35%),
    0 0.8cqh 2cqh rgb(0 0 0 / 30%);
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 600;
}

.block b {
  font-size: calc(var(--height) / 2.7);
  font-weight: 800;
  line-height: 1.25;
}

.place-1 {
  --height: 38cqh;
  --metal: var(--attention);
  --wait: 1.4s;

  flex-grow: 1.35;
  max-width: 72cqh;
}

.place-1 .piles {
  color: var(--felt-accent);
}

.place-1.crowded {
  --height: 27cqh;
}

.place-2 {
  --height: 29cqh;
  --metal: #c6d0d8;
  --wait: 0.8s;

  order: -1;
}

.place-3 {
  --height: 21cqh;
  --metal: #e0a06a;
  --wait: 0.2s;
}

@keyframes announce {
  from {
    opacity: 0;
    translate: 0 -3cqh;
  }
}
</style>
