<script setup lang="ts">
import type { GameNews } from '@shared/protocol/game-imports'
import type { Capped } from '@shared/protocol/imports'

defineProps<{ label: string; games: Capped<GameNews> }>()
</script>

<template>
  <section v-if="games.count > 0" class="stack" :aria-label="label">
    <h3>{{ games.count }} {{ label.toLowerCase() }}</h3>
    <ul>
      <li v-for="{ title, facts } in games.first" :key="title">
        <bdi>{{ title }}</bdi> <span class="hint">{{ facts.join(', ') }}</span>
      </li>
      <li v-if="games.count > games.first.length" class="hint">
        and {{ games.count - games.first.length }} more
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  columns: 24rem;
}

li {
  break-inside: avoid;
  overflow-wrap: anywhere;
}

bdi {
  margin-inline-end: 0.3rem;
}
</style>
