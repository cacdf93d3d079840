<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { isBuiltIn, type Person } from '@shared/decks/deck'
import { factUnder } from '@shared/decks/labels'
import { portraitPath } from '@renderer/ui/portraits'
import { factTicker } from '../fact-ticker'
import { useBoardPlan } from './boards'
import { wrapped } from './lines'
import { BETWEEN_FACTS, LINE, pageOn } from './pages'
import { BADGE_HEIGHT, DOTS, GAP, nameOn } from './plan'

const BADGE_PADDING = 0.7
/** A page is more to read than the one short fact that the ticker is timed for. */
const TICKS_TO_A_PAGE = 2

/** For the host's own decks, whose words may be any length, so that each board is measured. */
const props = defineProps<{ person: Person; chosen: string | null; badge: string }>()

const words = computed(() => {
  const { person, chosen } = props
  return chosen === null ? person : { name: person.name, facts: [{ label: '', text: chosen }] }
})
const plan = useBoardPlan(useTemplateRef('face'), words)

const name = computed(() => {
  if (!plan.value) return []
  const badge = props.badge ? plan.value.bold(props.badge) + BADGE_PADDING : 0
  return nameOn(plan.value, props.person.name, badge, plan.value.bold)
})

const pages = computed(() => {
  if (!plan.value) return []
  const { pages, builtInPages, textWidth, plain } = plan.value
  return (isBuiltIn(words.value) ? builtInPages : pages).map((slots) =>
    slots.map((slot) => {
      const text = factUnder(words.value.facts, slot.label)
      const lines = wrapped(text ?? '–', textWidth, plain)
      // While a longer fact runs on, one that has ended stays as it was.
      const from = Math.min(slot.from, Math.max(0, lines.length - slot.rows))
      return { ...slot, isBlank: !text, lines: lines.slice(from, from + slot.rows) }
    }),
  )
})
const turn = computed(() =>
  pageOn(words.value, pages.value, Math.floor(factTicker.value / TICKS_TO_A_PAGE)),
)
</script>

<template>
  <div ref="face" class="fitted">
    <div
      v-if="plan"
      class="face"
      :class="[plan.shape, { single: chosen !== null }]"
      :style="{
        '--portrait': `${plan.portrait}em`,
        '--name-scale': plan.nameScale,
        '--scale': plan.scale,
        '--columns': plan.labelWidth ? `${plan.labelWidth}em minmax(0, 1fr)` : '100%',
        '--below-badge': `${plan.meetsBadge ? 0 : BADGE_HEIGHT}em`,
        '--heading': `${plan.height}em`,
        '--line': LINE,
        '--gap': `${GAP}em`,
        '--between': `${BETWEEN_FACTS}em`,
        '--dots': `${DOTS}em`,
      }"
    >
      <div class="heading">
        <img :src="portraitPath(person)" alt="" />
        <h3 dir="auto">
          <span v-for="(line, row) in name" :key="row">{{ line }}</span>
        </h3>
      </div>
      <dl v-for="(slots, page) in pages" v-show="page === turn" :key="page">
        <div v-for="{ label, labelLines, lines, rows, isBlank } in slots" :key="label">
          <dt v-if="label" dir="auto">
            <span v-for="(line, row) in labelLines" :key="row">{{ line }}</span>
          </dt>
          <dd dir="auto" :class="{ blank: isBlank }" :style="{ '--rows': rows }">
            <span v-for="(line, row) in lines" :key="row">{{ line }}</span>
          </dd>
        </div>
      </dl>
      <div v-if="pages.length > 0 && turn < 0" class="no-facts" />
      <div v-else-if="pages.length > 1" class="dots">
        <i v-for="(_, page) in pages" :key="page" :class="{ now: page === turn }" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.fitted {
  position: absolute;
  inset: min(0.15em + 1.8cqmin, 5cqh) min(0.2em + 2.6cqmin, 4cqw);
}

.face {
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: 100%;
  line-height: var(--line);
}

.heading {
  display: flex;
  flex: none;
  align-items: center;
  column-gap: var(--gap);
  height: var(--heading);
}

.above .heading {
  flex-direction: column;
}

img {
  flex: none;
  width: var(--portrait);
  height: var(--portrait);
  border-radius: 50%;
}

h3 {
  margin-block: auto;
  font-size: 1em;
  font-weight: 800;
  line-height: inherit;
  text-align: center;
}

h3 span {
  font-size: calc(1em * var(--name-scale));
}

/* Right-to-left names too, which would otherwise run under the number. */
.beside h3 {
  padding-top: var(--below-badge);
  text-align: left;
}

dl {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--between);
  min-height: 0;
  padding-top: calc(var(--gap) / var(--scale));
  font-size: calc(1em * var(--scale));
  text-align: left;
}

.single dl {
  justify-content: center;
  padding-top: 0;
  text-align: center;
}

dl > div {
  display: grid;
  grid-template-columns: var(--columns);
}

dt {
  color: #4d5963;
  font-weight: 400;
}

dd {
  height: calc(1em * var(--line) * var(--rows));
  font-weight: 600;
}

.single dd {
  height: auto;
}

.blank {
  color: #4d5963;
  font-weight: 400;
}

span {
  display: block;
  height: calc(1em * var(--line));
  white-space: nowrap;
}

.no-facts {
  flex: 1;
}

.dots {
  display: flex;
  flex: none;
  align-items: end;
  justify-content: center;
  gap: min(0.22em, 1%);
  height: var(--dots);
}

i {
  width: 0.32em;
  height: 0.32em;
  border-radius: 0.16em;
  background: rgb(14 24 32 / 28%);
}

.now {
  width: 0.9em;
  background: var(--ink);
}
</style>
