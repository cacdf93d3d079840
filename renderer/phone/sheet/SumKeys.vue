<script setup lang="ts">
/** In place of the phone's own number pad, which has no plus or minus and would cover the totals. */
defineProps<{ isLast: boolean }>()
defineEmits<{ key: [text: string]; erase: []; next: []; hide: [] }>()

const KEYS = [...'123+456-789×.0']
const SIGNS: Record<string, string> = { '+': 'Plus', '-': 'Minus', '×': 'Times', '.': 'Point' }
</script>

<template>
  <!-- The cell keeps the focus. -->
  <div role="group" aria-label="Number pad" @mousedown.prevent>
    <button
      v-for="key in KEYS"
      :key="key"
      type="button"
      data-repeats
      :class="{ sign: key in SIGNS }"
      :aria-label="SIGNS[key]"
      @click="$emit('key', key)"
    >
      {{ key === '-' ? '−' : key }}
    </button>
    <button
      type="button"
      class="sign erase"
      data-repeats
      aria-label="Erase"
      @click="$emit('erase')"
    >
      ⌫
    </button>
    <button type="button" class="sign hide" @click="$emit('hide')">Hide</button>
    <!-- Send comes up under the last press, so that one is guarded. -->
    <button
      type="button"
      class="primary"
      :data-repeats="isLast ? undefined : ''"
      @click="$emit('next')"
    >
      {{ isLast ? 'Done' : 'Next' }}
    </button>
  </div>
</template>

<style scoped>
div {
  display: grid;
  grid-template: repeat(4, 48px) / repeat(5, minmax(0, 1fr));
  gap: 3px;
  padding: 4px;
  border-top: 1px solid var(--raised);
}

button {
  padding: 0;
  font-size: 1.3rem;
  user-select: none;
}

button:active {
  filter: var(--hover);
}

.sign {
  background: var(--surface);
}

.erase {
  grid-area: 1 / 5;
}

.hide {
  grid-area: 2 / 5 / span 2;
  font-size: 0.9rem;
}

button.primary {
  grid-area: 4 / 3 / auto / span 3;
  min-height: 48px;
}
</style>
