<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { isBuiltIn, type Person } from '@shared/decks/deck'
import { useTable } from '@renderer/table/table'
import BuiltInFace from './BuiltInFace.vue'
import FittedFace from './fitted/FittedFace.vue'
import { chosenFactOf } from './match'

/** It fills the box that it is given, and shows as much of the person as can be read at that size. */
const props = defineProps<{
  /** One of the match's cards, or somebody who is in no match, as in the deck editor. */
  card: CardId | Person
  /** What people call it by. */
  number?: number | string
  /** A word or two beside the number, such as "Yes". */
  tag?: string
  tone?: 'lit' | 'good' | 'bad' | 'dim'
}>()
const table = useTable()

const person = computed(() =>
  typeof props.card === 'object' ? props.card : table.people[props.card],
)

/** Beside the host's own cards, the built-in ones are laid out as those are. */
const isFitted = computed(
  () => !(typeof props.card === 'object' ? [props.card] : table.people).every(isBuiltIn),
)
const chosen = computed(() => (typeof props.card === 'object' ? null : chosenFactOf(props.card)))
const badge = computed(() => `${props.number ?? ''} ${props.tag ?? ''}`.trim())
</script>

<template>
  <article v-if="person" class="person" :class="tone" :aria-label="person.name">
    <FittedFace v-if="isFitted" :person="person" :chosen="chosen" :badge="badge" />
    <BuiltInFace v-else :person="person" :chosen="chosen" />
    <p v-if="badge" class="badge">{{ badge }}</p>
  </article>
</template>

<style scoped>
.person {
  --ring: transparent;
  --badge: var(--ink);
  --badge-text: var(--card);

  position: relative;
  container: person / size;
  width: 100%;
  height: 100%;
  min-width: 0;
  border-radius: 0.55em;
  background: var(--card);
  box-shadow:
    0 0 0 1px rgb(14 24 32 / 35%),
    0 0 0 0.26em var(--ring);
  color: var(--ink);
  font-size: var(--text-floor, 0.95rem);
  text-align: start;
  transition:
    box-shadow 150ms,
    opacity 300ms;
}

.lit {
  --ring: var(--attention);
  --badge: var(--attention);
  --badge-text: var(--ink);
}

.good {
  --ring: #3ccf7e;
  --badge: #0c6b3a;
}

.bad {
  --ring: #f2594b;
  --badge: #b3261e;
}

.dim {
  opacity: 0.4;
}

.badge {
  position: absolute;
  top: 0.15em;
  right: 0.15em;
  padding: 0.08em 0.35em;
  border-radius: 0.35em;
  background: var(--badge);
  color: var(--badge-text);
  font-weight: 800;
  line-height: 1.06;
  white-space: nowrap;
}
</style>
