<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { ImportReport, MatchedPlayer } from '@shared/protocol/imports'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ report: ImportReport }>()

const groups = computed(() => {
  const { newPlayers, matchedPlayers } = props.report
  return [
    { noun: 'new player', count: newPlayers.count, names: newPlayers.first.map(isolated) },
    { noun: 'matched player', count: matchedPlayers.count, names: matchedPlayers.first.map(match) },
  ].filter(({ count }) => count > 0)
})

function match({ inFile, here, archived }: MatchedPlayer): string {
  const name = here ? `${isolated(inFile)} as ${isolated(here)}` : isolated(inFile)
  return archived ? `${name} (archived)` : name
}
</script>

<template>
  <div class="pairs">
    <section
      v-for="{ noun, count, names } in groups"
      :key="noun"
      class="stack"
      :aria-label="`${noun}s`"
    >
      <h3>{{ counted(count, noun) }}</h3>
      <ul class="row">
        <li v-for="name in names" :key="name" class="name">{{ name }}</li>
        <li v-if="count > names.length" class="hint">and {{ count - names.length }} more</li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.pairs {
  grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
  gap: 1rem;
}

.row {
  flex-wrap: wrap;
  gap: 0.25rem;
}

.name {
  padding: 0.1rem 0.5rem;
  border-radius: 0.4rem;
  background: var(--raised);
}
</style>
