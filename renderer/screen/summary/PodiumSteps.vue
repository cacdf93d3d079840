<script setup lang="ts">
import { Crown } from '@lucide/vue'
import FitText from '@renderer/ui/FitText.vue'
import ConfettiBurst from '@renderer/ui/show/ConfettiBurst.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { ordinal } from '@renderer/ui/wording'
import { emsOf } from './columns'
import { usePodiumBuild } from './podium-build'
import type { PodiumStep } from './slides'

const props = defineProps<{ steps: PodiumStep[]; final?: string }>()
const { upTo, isCheering } = usePodiumBuild(
  () => props.steps,
  () => props.final,
)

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
      :class="[
        `place-${place}`,
        { up: place >= upTo, crowded: piles.flat().length > (members?.size ? 1 : 2) },
      ]"
      :style="{ '--piles': piles.length }"
      :aria-label="`${ordinal(place)} place`"
    >
      <Crown v-if="place === 1" class="crown" />
      <PlayerToken v-if="piles.flat().length === 1" class="sole" :name="piles.flat().join()" />
      <div class="piles">
        <ul v-for="(names, index) in piles" :key="index">
          <li v-for="name in names" :key="name">
            <PlayerToken v-if="piles.flat().length > 1" :name="name" />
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
    <ConfettiBurst v-if="isCheering" />
  </div>
</template>

<style scoped>
.podium {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: calc(1.5 * var(--u));
  height: 100%;
  overflow: hidden;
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

.step:not(.up) > * {
  visibility: hidden;
}

/* Its plinth waits for it. */
.step:not(.up) {
  background: linear-gradient(to top, var(--felt-faint) 2cqh, transparent 0);
}

.up > * {
  animation: land 500ms 250ms cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
}

.up > .block {
  animation: rise 450ms ease-out;
}

.step > .sole {
  --token: calc(var(--height) / 2);

  display: flex;
  margin-inline: auto;
}

li:has(> i) {
  --token: 1em;

  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.3em;
  padding-inline-start: 8%;
  text-align: start;
}

.crown {
  width: 9cqh;
  height: 8cqh;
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

  grid-column: 1 / -1;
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
  --height: 32cqh;
  --metal: var(--attention);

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
  --height: 25cqh;
  --metal: #c6d0d8;

  order: -1;
}

.place-3 {
  --height: 19cqh;
  --metal: #e0a06a;
}

@keyframes rise {
  from {
    transform: translateY(100%);
  }
}

@keyframes land {
  from {
    opacity: 0;
    transform: translateY(-12cqh);
  }
}
</style>
