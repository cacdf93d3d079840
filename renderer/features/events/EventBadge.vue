<script setup lang="ts">
import { Lock } from '@lucide/vue'

defineProps<{ short?: boolean }>()
</script>

<template>
  <span class="badge"><Lock aria-hidden="true" />{{ short ? 'Private' : 'Private event' }}</span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.1em 0.45em;
  white-space: nowrap;
  border-radius: 0.45em;
  background: var(--private);
  color: white;
  font-weight: 700;
}

svg {
  width: 0.9em;
  height: 0.9em;
}
</style>
