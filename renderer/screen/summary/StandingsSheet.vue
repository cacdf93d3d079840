<script setup lang="ts">
import type { SummaryRow } from '@shared/protocol/summary'
import FitText from '@renderer/ui/FitText.vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { pointsText } from '@renderer/ui/wording'
import { useClimbs, type Ranked } from './climbs'
import RankedLine from './RankedLine.vue'
import SheetColumns from './SheetColumns.vue'
import type { Sheet } from './slides'

const props = defineProps<{ sheet: Sheet<SummaryRow & Ranked> }>()
const climbs = useClimbs(
  () => 'standings',
  () => props.sheet.columns,
  ({ points }) => points,
)
</script>

<template>
  <SheetColumns v-slot="{ items }" :sheet="sheet" :fill="54">
    <p class="line labels">
      <span class="played"><small>Played</small></span>
      <span class="points"><small>Points</small></span>
    </p>
    <RankedLine
      v-for="{ name, rank, place, moved, played, points } in items"
      :key="`${rank} ${name}`"
      tag="p"
      :climb="climbs.get(name)"
      class="line standing"
      :class="{ leader: place === 1 }"
    >
      <b class="place">{{ place ?? '–' }}</b>
      <PlayerToken :name="name" />
      <span class="grow"><FitText :text="name" /></span>
      <span v-if="moved" class="moved" :class="moved > 0 ? 'up' : 'down'">
        <i role="img" :aria-label="moved > 0 ? 'up' : 'down'" />{{ Math.abs(moved) }}
      </span>
      <span class="played">{{ played }}</span>
      <b class="points"
        ><CountUp :value="points" :from="climbs.get(name)?.from" :format="pointsText"
      /></b>
    </RankedLine>
  </SheetColumns>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 0.4em;
  padding-inline: 0.3em 0.6em;
}

.labels {
  height: 3.6cqh;
  color: var(--felt-muted);
}

small {
  display: block;
  font-size: 2.7cqh;
}

.standing {
  --up: #6fe3a5;
  --down: #ffab9e;

  min-height: var(--line-height);
  border-radius: 0.3em;
  background: var(--line-ground);
  font-weight: 600;
}

.standing.leader,
:root[data-theme='light'] .standing {
  --up: #0b5a2f;
  --down: #9a1a09;
}

.leader {
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
}

.place {
  min-width: 1.6em;
  text-align: center;
}

.played {
  min-width: 1.8em;
  font-weight: 400;
  text-align: end;
}

.points {
  min-width: 3.4em;
  text-align: end;
}

.moved {
  display: flex;
  align-items: center;
  gap: 0.2em;
  min-width: 2.1em;
  font-size: 0.85em;
  font-weight: 700;
}

.moved i {
  width: 0.75em;
  height: 0.65em;
  background: currentcolor;
}

.up {
  color: var(--up);
}

.up i {
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}

.down {
  color: var(--down);
}

.down i {
  clip-path: polygon(0 0, 50% 55%, 100% 0, 100% 45%, 50% 100%, 0 45%);
}
</style>
