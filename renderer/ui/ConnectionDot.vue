<script setup lang="ts">
defineProps<{ connected: boolean }>()
</script>

<template>
  <span class="hint state" :class="{ connected }">
    {{ connected ? 'connected' : 'not connected' }}
  </span>
</template>

<style scoped>
.state {
  white-space: nowrap;
}

.state::before {
  display: inline-block;
  width: 0.5rem;
  height: 0.5rem;
  margin-inline-end: 0.3rem;
  border: 1px solid;
  border-radius: 50%;
  content: '';
}

.connected::before {
  border-color: #35b779;
  background: #35b779;
}
</style>
