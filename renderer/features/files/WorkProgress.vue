<script setup lang="ts">
/** With no `progress`, the bar shows only that work is going on. */
defineProps<{ label: string; progress?: number | null }>()
</script>

<template>
  <label class="row">
    {{ label }}
    <progress v-if="progress" class="grow" :value="progress" />
    <progress v-else class="grow" />
    <slot />
  </label>
</template>

<style scoped>
progress {
  accent-color: var(--attention);
}
</style>
