<script setup lang="ts">
import FitText from '@renderer/ui/FitText.vue'

defineProps<{
  title: string
  aside?: string
  /** Whose move it is, and what they should do. */
  cue?: string
}>()
</script>

<template>
  <div class="scene">
    <header>
      <h2><FitText :text="title" /></h2>
      <p v-if="aside">{{ aside }}</p>
    </header>
    <div class="body"><slot /></div>
    <p v-if="cue" class="cue"><FitText :text="cue" /></p>
  </div>
</template>

<style scoped>
.scene {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 2cqh calc(3.5 * var(--u));
}

header {
  display: flex;
  flex: none;
  align-items: center;
  gap: calc(3 * var(--u));
  height: 6.5cqh;
}

h2 {
  flex: 1;
  min-width: 0;
  font-size: var(--text-m);
}

header p {
  color: var(--felt-muted);
}

.body {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  min-height: 0;
}

.cue {
  padding-block: 1cqh;
  color: var(--felt-accent);
  font-size: var(--text-m);
  font-weight: 700;
  text-align: center;
}
</style>
