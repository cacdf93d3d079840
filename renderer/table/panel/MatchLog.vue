<script setup lang="ts">
import { computed } from 'vue'
import { useAfterBigScreen } from '../preview'
import { useTable } from '../table'
import { useShell } from './shell'

/** A game's controls say where it goes. With a screen apart, and on a tablet, it is under the picture instead. */
const props = defineProps<{ underPicture?: boolean }>()
const table = useTable()
const { logLine } = useShell()

const latest = computed(() => {
  const { match } = table
  return match?.log.map((event) => logLine(match, event)).reverse() ?? []
})
const lines = useAfterBigScreen(
  () => latest.value,
  () => props.underPicture && !table.sharedDisplay,
)
</script>

<template>
  <section
    v-if="underPicture === (table.onTablet || !table.sharedDisplay)"
    class="log"
    aria-label="Log"
    tabindex="0"
  >
    <h2 v-if="lines.length > 0" class="eyebrow">Log, latest first</h2>
    <ol>
      <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
    </ol>
  </section>
</template>

<style scoped>
.log {
  flex: 1 1 0;
  min-height: 0;
  overflow-y: auto;
  scrollbar-width: thin;
  mask-image: linear-gradient(to top, transparent, black 1.2rem);
}

ol {
  padding-bottom: 1rem;
}

li {
  padding-top: 0.25rem;
  color: var(--muted);
  font-size: 0.95rem;
  overflow-wrap: anywhere;
}

li:first-child {
  color: var(--text);
}
</style>
