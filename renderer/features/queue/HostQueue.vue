<script setup lang="ts">
import { computed } from 'vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useFirstItem } from './first-item'
import type { QueueAction } from './item'
import { useQueue } from './queue'

const queue = useQueue()
const first = computed(() => queue.items[0])
const { swapped, run } = useFirstItem(() => first.value)

const then = computed(() => {
  const [, next, ...rest] = queue.items
  return next && `Then: ${next.brief}${rest.length > 0 ? `, and ${rest.length} more` : ''}.`
})

const others = computed((): QueueAction[] => {
  const item = first.value
  if (!item) return []
  const later = then.value ? [{ label: 'Later', act: () => queue.later(item) }] : []
  return [...(item.others ?? []), ...later]
})
</script>

<template>
  <section v-if="first" class="host-queue row" aria-label="Waiting for you">
    <div class="words" role="status">
      <p>
        <b>{{ first.text }}</b> {{ first.detail }}
      </p>
      <p v-if="then" class="then">{{ then }}</p>
    </div>
    <div class="row actions">
      <KeyButton v-for="other in others" :key="other.label" :disabled="swapped" @press="run(other)">
        {{ other.label }}
      </KeyButton>
      <KeyButton hotkey="Enter" primary :disabled="swapped" @press="run(first.action)">
        {{ first.action.label }}
      </KeyButton>
    </div>
  </section>
</template>

<style scoped>
.host-queue {
  flex: none;
  flex-wrap: wrap;
  min-height: 3.3rem;
  padding: 0.3rem 0.5rem 0.3rem 0.9rem;
  border: 1px solid var(--attention);
  border-radius: 0.7rem;
  background: linear-gradient(var(--attention-wash), var(--attention-wash)), var(--panel);
}

.words {
  flex: 1 1 18rem;
  min-width: 0;
  overflow-wrap: anywhere;
}

.then {
  font-size: 0.9rem;
}

.actions {
  flex-wrap: wrap;
  justify-content: end;
  max-width: 100%;
  margin-left: auto;
}

.actions > * {
  max-width: min(100%, 17rem);
}

/* There is one yellow button: the page's own waits for the queue, and the queue's for a dialog. */
:global(#app:has(.host-queue) .primary:enabled:not(.host-queue *, .modal *)),
:global(#app:has(.modal) .host-queue .primary) {
  background: var(--raised);
  color: inherit;
}
</style>
