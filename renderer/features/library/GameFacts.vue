<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import { copiesOut } from '@shared/library/choosing'
import type { ShelfGame } from '@shared/library/shelf-game'
import { rangeText, SIDES, WINNERS } from '@shared/library/wording'
import { isolated } from '@renderer/ui/wording'
import { useSittings } from './shelf'
import { categoryText, MODEL_WRITTEN, sheetText } from './wording'

const UNKNOWN = 'Not known'

const props = defineProps<{ game: ShelfGame }>()
const sittings = useSittings()

const facts = computed(() => {
  const { title, players, minutes, copies, sides, winner, spellings } = props.game
  const out = Math.min(copies, copiesOut(sittings.value)(title))
  return Object.entries({
    For: players ? rangeText(players) : UNKNOWN,
    Length: minutes ? counted(minutes, 'minute') : UNKNOWN,
    Copies: out > 0 ? `${copies} (${out} out)` : String(copies || 'None'),
    Sides: SIDES[sides],
    'Decided by': sides === 'co-operative' ? '' : WINNERS[winner],
    'Also spelt': listed(spellings.map(isolated)),
  }).filter(([, text]) => text)
})
</script>

<template>
  <section class="box stack" aria-label="Facts">
    <dl>
      <template v-for="[name, text] in facts" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
    <h3 class="eyebrow">Score sheet</h3>
    <p>{{ sheetText(game) }}</p>
    <ul v-if="game.form.categories.length > 0" class="row" aria-label="Categories">
      <li v-for="category in game.form.categories" :key="category.name" dir="auto">
        {{ categoryText(category) }}
      </li>
    </ul>
    <p v-if="game.modelWritten" class="hint">{{ MODEL_WRITTEN }}</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 0.2rem 0.8rem;
  margin-bottom: 0.4rem;
}

dt {
  color: var(--muted);
}

ul {
  flex-wrap: wrap;
  gap: 0.25rem;
}

li {
  padding: 0.1rem 0.5rem;
  border-radius: 0.4rem;
  background: var(--raised);
}
</style>
