<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Person } from '@shared/decks/deck'
import { portraitPath } from '@renderer/ui/portraits'
import { factTicker } from '../fact-ticker'
import { GAP, LINE, planFace } from './plan'
import { useSpace } from './space'
import { usualPlan } from './usual-plan'

const BADGE_PADDING = 0.8

/** The host's own people, whose words may be any length, so each card is measured and laid out. */
const props = defineProps<{
  person: Person
  like?: Pick<Person, 'name' | 'facts'>
  chosen: string | null
  badge: string
}>()
const space = useSpace(useTemplateRef('face'))

const usual = computed(() => {
  const typical = props.chosen === null && props.like
  return typical && space.value ? usualPlan(typical, space.value) : undefined
})

const plan = computed(() => {
  if (!space.value) return null
  const { person, chosen } = props
  const facts = chosen === null ? person.facts : [{ label: '', text: chosen }]
  const badge = props.badge ? space.value.bold(props.badge) + BADGE_PADDING : 0
  return planFace(
    { name: person.name, facts },
    { ...space.value, badge },
    chosen !== null,
    usual.value,
  )
})

const pages = computed(() => plan.value?.pages ?? [])

/** Of the longest page, so that the name stays still as they turn. */
const rows = computed(() => Math.max(0, ...pages.value.map((page) => page.length)))
</script>

<template>
  <div ref="face" class="fitted">
    <div
      v-if="plan"
      :class="plan.shape"
      :style="{
        '--portrait': `${plan.portrait}em`,
        '--scale': plan.scale,
        '--rows': rows,
        '--line': LINE,
        '--gap': `${GAP}em`,
      }"
    >
      <img :src="portraitPath(person)" alt="" />
      <h3 dir="auto">
        <span v-for="(line, row) in plan.name" :key="row">{{ line }}</span>
      </h3>
      <p>
        <span
          v-for="({ label, text }, row) in pages[factTicker % pages.length]"
          :key="row"
          dir="auto"
          ><i>{{ label }}</i
          >{{ text }}</span
        >
      </p>
    </div>
  </div>
</template>

<style scoped>
.fitted {
  position: absolute;
  inset: min(0.2em + 1.5cqmin, 5cqh) min(0.2em + 2cqmin, 3cqw);
}

.fitted > div {
  display: grid;
  height: 100%;
}

.beside {
  grid-template: 'portrait .' 1fr 'portrait name' auto 'portrait facts' auto 'portrait .' 1fr / auto minmax(
      0,
      1fr
    );
  column-gap: var(--gap);
}

.heading {
  grid-template: 'portrait name' auto 'facts facts' 1fr / auto minmax(0, 1fr);
  column-gap: var(--gap);
}

.above {
  grid-template: 'portrait' auto 'name' auto 'facts' 1fr / minmax(0, 1fr);
  text-align: center;
}

img {
  grid-area: portrait;
  place-self: center;
  width: var(--portrait);
  height: var(--portrait);
  border-radius: 50%;
}

h3,
p {
  align-self: center;
  font-size: calc(1em * var(--scale));
  line-height: var(--line);
}

h3 {
  grid-area: name;
  font-weight: 800;
}

/* Right-to-left names too, which would otherwise run under the number. */
:not(.above) > h3 {
  text-align: left;
}

p {
  grid-area: facts;
  height: calc(1em * var(--line) * var(--rows));
  font-weight: 500;
}

span {
  display: block;
  height: calc(1em * var(--line));
  white-space: nowrap;
}

i {
  color: #8a3a05;
  font-style: normal;
}
</style>
