<script setup lang="ts">
import { computed } from 'vue'
import PersonCard from './PersonCard.vue'
import type { Laid } from './laid'

/** Cards in equal cells that fill its box: a board, or with one row a hand. They glide as they move. */
const props = defineProps<{ cards: Laid[]; columns: number; rows?: number }>()

/** For behind the cover of an upright tablet. */
const upright = computed(() => Math.min(props.columns, props.cards.length > 6 ? 3 : 2))
</script>

<template>
  <TransitionGroup
    tag="ul"
    class="board"
    :style="{
      '--columns': columns,
      '--rows': rows ?? Math.max(1, Math.ceil(cards.length / columns)),
      '--upright-columns': upright,
      '--upright-rows': Math.max(2, Math.ceil(cards.length / upright)),
    }"
  >
    <li v-for="laid in cards" :key="laid.card">
      <slot :laid="laid"><PersonCard v-bind="laid" /></slot>
    </li>
  </TransitionGroup>
</template>

<style scoped>
.board {
  --gap: calc(var(--text-floor, 1rem) * 0.6);

  position: relative;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  gap: var(--gap);
  width: 100%;
  height: 100%;
  min-height: 0;
}

li {
  width: calc((100% - (var(--columns) - 1) * var(--gap)) / var(--columns) - 0.1px);
  height: calc((100% - (var(--rows) - 1) * var(--gap)) / var(--rows));
}

@media (orientation: portrait) {
  .secret .board > li {
    --columns: var(--upright-columns);
    --rows: var(--upright-rows);
  }
}

.v-move,
.v-enter-active {
  transition:
    transform 400ms ease-in-out,
    opacity 400ms;
}

.v-enter-from {
  opacity: 0;
  transform: scale(0.7);
}

.v-leave-active {
  display: none;
}
</style>
