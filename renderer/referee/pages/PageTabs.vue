<script setup lang="ts" generic="Id extends string">
defineProps<{ label: string; tabs: { id: Id; title?: string }[]; current?: string }>()
const emit = defineEmits<{ choose: [id: Id] }>()
</script>

<template>
  <nav :aria-label="label">
    <button
      v-for="{ id, title } in tabs"
      :key="id"
      type="button"
      :data-tab="id"
      :aria-current="id === current ? 'page' : undefined"
      @click="emit('choose', id)"
    >
      {{ title }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  overflow-x: auto;
  scrollbar-width: none;
}

button {
  flex: none;
  padding: 0.45rem 0.75rem;
  border: 0;
  border-radius: 0.55rem;
  outline-offset: -3px;
  background: none;
  color: var(--muted);
  font-size: 0.95rem;
  font-weight: 600;
  white-space: nowrap;
  cursor: pointer;
}

button:hover {
  color: var(--text);
}

[aria-current] {
  background: var(--raised);
  color: var(--text);
}
</style>
