<script setup lang="ts">
import type { Component } from 'vue'
import KeyButton from '@renderer/ui/KeyButton.vue'

defineProps<{ name: string; shows: string; icon: Component; lit?: boolean; hotkey?: string }>()
const emit = defineEmits<{ press: [] }>()
</script>

<template>
  <KeyButton class="screen-button" :hotkey="hotkey" :title="shows" @press="emit('press')">
    <span class="row">
      <span class="picture" :class="{ lit }"><component :is="icon" size="1.1rem" /></span>
      <span class="grow lines">
        <b class="clipped"
          ><bdi>{{ name }}</bdi></b
        >
        <span class="clipped shows">{{ shows }}</span>
      </span>
    </span>
  </KeyButton>
</template>

<style scoped>
.key-button.screen-button {
  padding: 0.1rem 0.3rem 0.1rem 0.1rem;
  background: none;
}

.key-button.screen-button:hover {
  background: var(--raised);
}

.picture {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.8rem;
  height: 1.9rem;
  border: 1px dashed var(--line);
  border-radius: 0.35rem;
  color: var(--muted);
}

.lit {
  border-style: solid;
  background: var(--felt);
  color: var(--felt-text);
}

.lines > * {
  display: block;
  line-height: 1.15;
}

.shows {
  color: var(--muted);
  font-size: 0.85rem;
}
</style>
