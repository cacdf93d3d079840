<script setup lang="ts">
import { useKeys, type KeyName } from './keys'

const props = defineProps<{
  /** The key that presses it, which is written on it. */
  hotkey?: KeyName
  /** A second line, under the label. */
  detail?: string
  primary?: boolean
  large?: boolean
  disabled?: boolean
  /** Whether quick presses all count, where a second is otherwise taken for a slip. */
  repeats?: boolean
}>()
/** `press` is a click or the key. `hold` and `release` come as either goes down and up. */
const emit = defineEmits<{ press: []; hold: []; release: [] }>()

useKeys({
  keys: () => (props.hotkey && !props.disabled ? [props.hotkey] : []),
  press: () => {
    emit('hold')
    emit('press')
  },
  release: () => emit('release'),
  repeats: () => props.repeats,
})
</script>

<template>
  <button
    type="button"
    class="key-button"
    :class="{ primary, large }"
    :disabled="disabled"
    :data-repeats="repeats || undefined"
    @click="emit('press')"
    @pointerdown="emit('hold')"
    @pointerup="emit('release')"
    @pointercancel="emit('release')"
    @pointerleave="emit('release')"
    @keydown.enter="emit('hold')"
    @keyup.enter="emit('release')"
  >
    <span class="words">
      <span class="label"><slot /></span>
      <span v-if="detail" class="detail">{{ detail }}</span>
    </span>
    <kbd v-if="hotkey?.startsWith('Shift ')">
      <span role="img" aria-label="Shift ">⇧</span>{{ hotkey.replace('Shift ', '') }}
    </kbd>
    <kbd v-else-if="hotkey">{{ hotkey === 'Back' ? '←' : hotkey }}</kbd>
  </button>
</template>

<style scoped>
.key-button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.35rem;
  min-width: 0;
  min-height: 2.3rem;
  padding: 0.25rem 0.6rem;
  border: 0;
  border-radius: 0.55rem;
  background: var(--raised);
  font-weight: 500;
  text-align: start;
  cursor: pointer;
}

.key-button:hover:enabled {
  filter: var(--hover);
}

.key-button:disabled {
  opacity: 0.45;
  cursor: default;
}

.key-button[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.primary:enabled {
  background: var(--attention);
  color: var(--ink);
  font-weight: 700;
}

/* `class="minor"`: one that is seldom needed, and must not compete with the rest. */
.minor {
  min-height: 1.6rem;
  padding: 0 0.3rem;
  background: none;
  color: var(--muted);
  font-size: 0.88rem;
}

.minor:hover:enabled {
  background: var(--raised);
}

@media (pointer: coarse) {
  .minor {
    min-height: 2.75rem;
  }
}

.large {
  min-height: 3.5rem;
  padding-inline: 0.9rem;
  font-size: 1.3rem;
}

.words {
  flex: 1;
  min-width: 0;
}

.label,
.detail {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.detail {
  font-size: 0.9rem;
  font-weight: 500;
}

kbd {
  flex: none;
  padding: 0.05rem 0.35rem;
  border: 1px solid;
  border-radius: 0.35rem;
  font: inherit;
  font-size: 0.8rem;
  font-weight: 600;
}
</style>
