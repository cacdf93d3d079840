<script setup lang="ts">
defineProps<{ heading: string; title?: string | null; landscape?: boolean }>()
</script>

<template>
  <section class="paper-sheet" :class="{ landscape }">
    <header>
      <h1 class="clipped" dir="auto">{{ heading }}</h1>
      <p>{{ title }}</p>
    </header>
    <slot />
  </section>
</template>

<style>
@page tournament {
  margin: 12mm;
}

@page tournament-wide {
  size: landscape;
  margin: 10mm;
}
</style>

<style scoped>
.paper-sheet {
  page: tournament;
  color: var(--ink);
  font-size: 11pt;
}

.paper-sheet + .paper-sheet {
  break-before: page;
}

.landscape {
  page: tournament-wide;
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8mm;
  margin-bottom: 4mm;
  border-bottom: 0.5mm solid;
  line-height: 9mm;
}

h1 {
  font-size: 15pt;
}

p {
  flex: none;
  font-size: 13pt;
  font-weight: 600;
}
</style>
