<script setup lang="ts">
import { at } from '@shared/base/seats'
import { filedUnder, type Sitter } from '@renderer/features/screens/sitters'
import '@renderer/ui/condensed.css'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import SheetColumns from './SheetColumns.vue'
import type { Sheet } from './slides'

defineProps<{ sheet: Sheet<Sitter> }>()

const initial = (sitter: Sitter): string => at(Array.from(filedUnder(sitter)), 0).toUpperCase()
</script>

<template>
  <SheetColumns v-slot="{ items }" :sheet="sheet" :fill="56">
    <p class="labels">
      <b
        ><bdi>{{ initial(at(items, 0)) }}</bdi> to <bdi>{{ initial(at(items, -1)) }}</bdi></b
      >
      <template v-if="items.some(({ table }) => table)">Table</template>
    </p>
    <ul>
      <li v-for="{ name, table, seated } in items" :key="name">
        <PlayerToken :name="name" />
        <span class="grow"><FitText :text="name" /></span>
        <b
          v-if="table"
          class="table"
          :class="{ 'word condensed': typeof table === 'string', named: seated }"
          >{{ table }}</b
        >
      </li>
    </ul>
  </SheetColumns>
</template>

<style scoped>
.labels {
  display: flex;
  justify-content: space-between;
  height: 4cqh;
  padding-inline: 1.3cqh 0.6cqh;
  color: var(--felt-muted);
  font-size: 2.8cqh;
}

.labels b {
  color: var(--felt-accent);
}

li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-height: var(--line-height);
  padding-inline: 0.2em 0.15em;
  border-radius: 0.3em;
  font-weight: 600;
}

li:nth-child(odd) {
  background: var(--felt-raised);
}

.table {
  min-width: 1.8em;
  border-radius: 0.25em;
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
  line-height: 1.2;
  text-align: center;
}

.word {
  flex: none;
  padding-inline: 0.25em;
  background: none;
  color: var(--felt-muted);
  font-size: 0.85em;
  font-weight: 500;
}

.word.named {
  background: var(--attention);
  color: var(--ink);
  font-weight: 700;
}
</style>
