<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { useTable } from '@renderer/table/table'
import FitText from '@renderer/ui/FitText.vue'
import { chosenFactOf, portraitOf } from './match'

/** A card that is all face, for a moment when who it is matters more than their facts. */
const props = defineProps<{ card: CardId; number: number }>()
const table = useTable()
const name = computed(() => table.people[props.card]?.name ?? '')
const fact = computed(() => chosenFactOf(props.card))
</script>

<template>
  <article class="portrait-card" :aria-label="name">
    <div class="picture"><img :src="portraitOf(card)" alt="" /></div>
    <h3><FitText :text="name" dir="auto" /></h3>
    <p v-if="fact" class="fact"><FitText :text="fact" dir="auto" /></p>
    <p class="number">{{ number }}</p>
  </article>
</template>

<style scoped>
.portrait-card {
  --lines: 4;

  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 0.25em 0.2em 0.35em;
  border-radius: 2cqh;
  background: var(--card);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 35%);
  color: var(--ink);
  text-align: center;
}

.picture {
  display: grid;
  flex: 1;
  place-items: center;
  container-type: size;
}

img {
  width: 96cqmin;
  height: 96cqmin;
  border-radius: 50%;
}

h3 {
  font-size: 1em;
  font-weight: 800;
}

.fact,
.number {
  font-size: max(var(--text-floor), 0.6em);
}

.number {
  position: absolute;
  top: 0.25em;
  right: 0.25em;
  padding: 0.08em 0.35em;
  border-radius: 0.35em;
  background: var(--ink);
  color: var(--card);
  font-weight: 800;
  line-height: 1.06;
}
</style>
