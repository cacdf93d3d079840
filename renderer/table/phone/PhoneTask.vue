<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** The one thing on a phone's screen: what to do, what to do it with, and buttons under the thumb. */
defineProps<{
  title: string
  hint?: string
  /** Whom the title is about, for their token. */
  player?: string
}>()
</script>

<template>
  <section class="task">
    <header aria-live="polite">
      <h1><PlayerToken v-if="player" :name="player" inline />{{ title }}</h1>
      <p v-if="hint" class="hint">{{ hint }}</p>
    </header>
    <div class="body stack" tabindex="0"><slot /></div>
    <footer v-if="$slots.actions" class="stack"><slot name="actions" /></footer>
  </section>
</template>

<style scoped>
.task {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header,
footer {
  padding: 0.7rem 0.9rem;
}

.body {
  flex: 1;
  min-height: 0;
  padding: 0.3rem 0.9rem 0.7rem;
  overflow-y: auto;
  outline-offset: -3px;
}

footer {
  border-top: 1px solid var(--raised);
}
</style>
