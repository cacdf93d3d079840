<script setup lang="ts">
import { computed } from 'vue'
import { SCREEN_PARTS } from '@renderer/games/screens'

const props = defineProps<{ game: string; options?: unknown }>()
const part = computed(() => SCREEN_PARTS[props.game])
const steps = computed(() => part.value?.demonstration(props.options ?? {}).steps)
</script>

<template>
  <div class="stack">
    <ol>
      <li v-for="{ caption } in steps" :key="caption">{{ caption }}</li>
    </ol>
    <template v-for="{ title, lines } in part?.rulings" :key="title">
      <h3>{{ title }}</h3>
      <ul>
        <li v-for="line in lines" :key="line">{{ line }}</li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
h3 {
  margin-top: 0.5rem;
}

ol,
ul {
  display: grid;
  gap: 0.3rem;
  padding-left: 1.4rem;
  list-style: revert;
}
</style>
