<script setup lang="ts">
import { computed } from 'vue'

const COLOURS = ['#ff8a75', '#6fcfff', '#ffd45e', '#8fe388', '#d3a6ff', '#ff9fcb']

/** The token of the player or team of this name. It is 1.5em across, unless `--token` says. */
const props = defineProps<{ name: string }>()

const letters = computed(() => Array.from(props.name))
const colour = computed(() => COLOURS[letters.value.length % COLOURS.length])
</script>

<template>
  <i class="token" aria-hidden="true" :data-mark="letters[0]" :style="{ background: colour }" />
</template>

<style scoped>
.token {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--token, 1.5em);
  height: var(--token, 1.5em);
  border-radius: 50%;
  box-shadow: 0 0 0 0.08em var(--ink);
  color: var(--ink);
  font-style: normal;
  font-weight: 800;
  line-height: 1;
  vertical-align: middle;
}

.token::before {
  content: attr(data-mark);
  font-size: calc(var(--token, 1.5em) * 0.67);
}
</style>
