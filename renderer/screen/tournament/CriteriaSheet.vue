<script setup lang="ts">
import '@renderer/ui/condensed.css'
import FitText from '@renderer/ui/FitText.vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useClimbs, type Ranked } from '../summary/climbs'
import RankedLine from '../summary/RankedLine.vue'
import SheetColumns from '../summary/SheetColumns.vue'
import type { Sheet } from '../summary/slides'
import { nameOn, type StandingRow } from './standings'

const props = defineProps<{
  sheet: Sheet<StandingRow & Ranked>
  headings: string[]
  tournamentId: string
}>()

/** NaN for a figure that cannot be counted up to, such as a percentage. */
const pointsOf = ({ values }: StandingRow): number => Number(values[0])
const climbs = useClimbs(
  () => props.tournamentId,
  () => props.sheet.columns,
  (row) => pointsOf(row) || 0,
)
</script>

<template>
  <SheetColumns v-slot="{ items }" :sheet="sheet" :fill="46">
    <p class="labels">
      <span class="points"
        ><small class="condensed">{{ headings[0] }}</small></span
      >
      <span v-for="heading in headings.slice(1)" :key="heading" class="tie-break">
        <small class="condensed">{{ heading }}</small>
      </span>
    </p>
    <template v-for="row in items" :key="`${row.rank} ${row.name}`">
      <h3 v-if="row.heading" class="group">{{ row.heading }}</h3>
      <RankedLine
        tag="p"
        :climb="climbs.get(row.name)"
        class="standing"
        :class="{ leader: row.place === 1, withdrawn: row.withdrawn }"
      >
        <b class="place">{{ row.shared ? '=' : '' }}{{ row.place }}</b>
        <PlayerToken :name="row.name" />
        <span class="grow"><FitText :text="nameOn(row)" /></span>
        <b class="points"
          ><CountUp
            v-if="String(pointsOf(row)) === row.values[0]"
            :value="pointsOf(row)"
            :from="climbs.get(row.name)?.from"
          /><template v-else>{{ row.values[0] }}</template></b
        >
        <span v-for="(figure, column) in row.values.slice(1)" :key="column" class="tie-break">
          <span class="figure condensed">{{ figure }}</span>
        </span>
      </RankedLine>
      <p v-if="row.cut" class="cut">{{ row.cut }}</p>
    </template>
  </SheetColumns>
</template>

<style scoped>
.labels,
.standing {
  display: flex;
  padding-inline-end: 0.5em;
}

.labels {
  align-items: end;
  justify-content: end;
  height: 6.4cqh;
  color: var(--felt-muted);
}

small {
  display: block;
  margin-inline-start: auto;
  max-width: 10.6cqh;
  font-size: 2.7cqh;
  line-height: 1.1;

  --stretch: 75%;
}

.standing {
  align-items: center;
  min-height: var(--line-height);
  border-radius: 0.3em;
  background: var(--line-ground);
  font-weight: 600;
}

.group {
  display: flex;
  align-items: end;
  height: 4.4cqh;
  font-size: 3.4cqh;
  line-height: 1.1;
}

.leader {
  background: var(--attention);
  color: var(--ink);
}

.grow {
  margin-inline-start: 0.4em;
}

.withdrawn .grow {
  font-weight: 400;
  text-decoration: line-through;
}

.place {
  flex: none;
  width: 2.4em;
  text-align: center;
}

.points,
.tie-break {
  flex: none;
  width: 2.9em;
  text-align: end;
}

.tie-break {
  --stretch: 85%;

  width: 3.5em;
  font-weight: 400;
}

.figure {
  font-size: 0.88em;
}

.cut {
  display: flex;
  align-items: center;
  gap: 1em;
  height: 3.2cqh;
  color: var(--felt-accent);
  font-size: 2.7cqh;
  font-weight: 700;
}

.cut::before,
.cut::after {
  flex: 1;
  border-top: 0.4cqh dashed;
  content: '';
}
</style>
