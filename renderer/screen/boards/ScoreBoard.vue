<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import GoingOn from '@renderer/table/screen/GoingOn.vue'
import FitText from '@renderer/ui/FitText.vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useClimbs } from '../summary/climbs'
import RankedLine from '../summary/RankedLine.vue'
import { GUTTER } from '../summary/columns'
import type { BoardSlide } from './slides'
import { notesText, stageText } from './wording'

const props = defineProps<{ slide: BoardSlide }>()

const stage = computed(() => stageText(props.slide.board))
const climbs = useClimbs(
  () => props.slide.board.sheetId ?? `${props.slide.event} ${props.slide.title}`,
  () => props.slide.columns,
  ({ score }) => score ?? 0,
)
const measures = computed(() => {
  const { size, rowHeight, gap, latestEm, totalEm, across } = props.slide
  return {
    '--size': `${size}cqh`,
    '--row': `${rowHeight}cqh`,
    '--gap': `${gap}cqh`,
    '--latest': `${latestEm * size}cqh`,
    '--total': `${totalEm * size}cqh`,
    gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))`,
    columnGap: `${GUTTER}cqh`,
  }
})
</script>

<template>
  <div class="board">
    <div class="notes">
      <b v-if="stage" class="stage">{{ stage }}</b>
      <span class="grow"><FitText :text="notesText(slide.board)" /></span>
      <GoingOn v-if="slide.board.resultId" :result-id="slide.board.resultId" />
    </div>
    <div class="columns" :style="measures">
      <div v-for="(rows, column) in slide.columns" :key="column">
        <p class="line labels">
          <small v-if="slide.board.round && slide.latestEm" class="latest"
            >{{ slide.board.series ? 'Game' : 'Round' }} {{ slide.board.round }}</small
          >
          <small v-if="slide.totalEm" class="total">{{
            slide.board.series ? 'Games won' : 'Total'
          }}</small>
        </p>
        <ol>
          <RankedLine
            v-for="row in rows"
            :key="`${row.rank} ${row.name}`"
            tag="li"
            :climb="climbs.get(row.name)"
            class="line"
            :class="{ leads: row.leads }"
          >
            <Trophy v-if="row.leads && stage" class="place" role="img" aria-label="Winner" />
            <b v-else class="place">{{ row.place }}</b>
            <PlayerToken v-for="(name, at) in row.tokens" :key="at" :name="name" />
            <span class="grow"><FitText :text="row.name" /></span>
            <span v-if="slide.latestEm" class="latest">{{ row.latest }}</span>
            <b v-if="slide.totalEm" class="total"
              ><CountUp
                v-if="row.score !== null"
                :value="row.score"
                :from="climbs.get(row.name)?.from"
            /></b>
          </RankedLine>
        </ol>
      </div>
    </div>
  </div>
</template>

<style scoped>
.board {
  height: 100%;
  font-variant-numeric: tabular-nums;
}

.notes {
  display: flex;
  align-items: center;
  gap: 2cqh;
  height: 5.6cqh;
  font-size: 3.8cqh;
  font-weight: 600;
}

.stage {
  padding: 0 0.7em;
  border-radius: 1em;
  background: var(--felt-text);
  color: var(--felt);
  font-weight: 800;
  line-height: 5.6cqh;
}

.grow {
  flex: 1;
  min-width: 0;
}

.going-on {
  flex: 2;
}

.columns {
  --token: 1.05em;

  display: grid;
  font-size: var(--size);
}

.line {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 0.35em;
  padding-inline: 0.2em 0.5em;
}

.labels {
  height: 3.8cqh;
  color: var(--felt-muted);
}

ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}

li {
  height: var(--row);
  border-radius: 0.3em;
  background: var(--line-ground);
  font-weight: 600;
  line-height: 1.18;
}

li.leads {
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
}

.place {
  flex: none;
  width: 1.8em;
  text-align: center;
}

svg.place {
  height: 1em;
}

.latest,
.total {
  display: flex;
  flex: none;
  justify-content: end;
  white-space: nowrap;
}

.latest {
  width: var(--latest);
  font-size: 0.85em;
  font-weight: 400;
}

.total {
  width: var(--total);
  font-weight: 800;
}

.labels small {
  font-size: 2.7cqh;
  font-weight: 400;
}
</style>
