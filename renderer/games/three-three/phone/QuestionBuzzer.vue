<script setup lang="ts">
import { useTap } from '@renderer/table/phone/tap'

/** `held` says why it cannot be pressed. It keeps its place, so that the cards do not move. */
defineProps<{ held: string | null }>()
const { tap, tapped } = useTap()
</script>

<template>
  <button
    type="button"
    class="primary"
    :class="{ held, tapped }"
    :disabled="held !== null"
    @pointerdown="tap"
    @click="tap"
    @contextmenu.prevent
  >
    {{ held ?? (tapped ? 'Buzzed…' : 'Question!') }}
  </button>
</template>

<style scoped>
button.primary {
  height: clamp(5rem, 17vh, 8rem);
  font-size: 2.1rem;
  touch-action: none;
  user-select: none;
}

button.held {
  font-size: 1.1rem;
}

button.held,
button.tapped {
  background: var(--raised);
  color: var(--text);
  opacity: 1;
}
</style>
