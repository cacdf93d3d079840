<script setup lang="ts">
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'

/** Stands in for a result that the big screen is still leading up to. */
const emit = defineEmits<{ skip: [] }>()
</script>

<template>
  <PhoneTask title="Look up!" hint="It is on the big screen.">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="m5 11 7-7 7 7M5 20l7-7 7 7" /></svg>
    <template #actions>
      <button type="button" @click="emit('skip')">Show me here</button>
    </template>
  </PhoneTask>
</template>

<style scoped>
svg {
  width: 45%;
  margin: auto;
  fill: none;
  stroke: var(--accent);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3;
}
</style>
