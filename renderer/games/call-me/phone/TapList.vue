<script setup lang="ts">
import type { NameList } from '@shared/games/call-me/seat-view'
import { useTap } from '@renderer/table/phone/tap'

const LONG_NAME = 16

defineProps<{ list: NameList }>()

const { tap, tapped } = useTap()
</script>

<template>
  <div
    class="names"
    :class="{ two: list.names.length > 4 }"
    data-steady
    role="group"
    aria-label="Game Names"
  >
    <button
      v-for="(name, choice) in list.names"
      :key="choice"
      type="button"
      dir="auto"
      :class="{ long: name.length > LONG_NAME }"
      :disabled="!list.mayCall"
      :aria-pressed="tapped?.choice === choice"
      @pointerdown="list.mayCall && tap($event, choice)"
      @click="tap($event, choice)"
      @contextmenu.prevent
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
/* A name is called as the finger lands, so the list fills the screen and never scrolls. */
.names {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: minmax(48px, 1fr);
  gap: 0.4rem;
  min-height: 0;
}

.two {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

@media (orientation: landscape) {
  .names {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}

button {
  overflow: hidden;
  padding: 0.2rem 0.4rem;
  font-size: 1.25rem;
  font-weight: 700;
  line-height: 1.1;
  touch-action: none;
  user-select: none;
}

button:disabled {
  opacity: 0.6;
}

.two button {
  font-size: 1.1rem;
}

.names .long {
  font-size: 0.9rem;
}

button[aria-pressed='true'] {
  background: var(--attention);
  color: var(--ink);
}
</style>
