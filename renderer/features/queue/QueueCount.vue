<script setup lang="ts">
import { Bell } from '@lucide/vue'
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { QUEUE_KEY, useFirstItem } from './first-item'
import { useQueue } from './queue'

/** At a table a long label lies over the panel's title, so that no ruling moves under the pointer. */
defineProps<{ overTitle?: boolean }>()
/** `go` comes as it is pressed, for a dialog that has to make way. */
const emit = defineEmits<{ go: [] }>()
const room = useRoom()
const queue = useQueue()
const navigation = useNavigation()

const items = computed(() =>
  queue.items.filter(
    ({ inView, tableId }) => !inView && !(navigation.atTable && tableId === room.table?.id),
  ),
)
const first = computed(() => items.value[0])
const { swapped, run } = useFirstItem(() => first.value)

const toTonight = { label: 'Go to Tonight', act: () => navigation.open('tonight') }
const action = computed(() => first.value?.inPlace ?? toTonight)

function go(): void {
  emit('go')
  void run(action.value)
}
</script>

<template>
  <div
    class="queue-count"
    :class="{ simple: first?.inPlace, 'over-title': overTitle }"
    role="status"
  >
    <KeyButton v-if="first" :hotkey="QUEUE_KEY" :title="first.text" :disabled="swapped" @press="go">
      <span class="line">
        <Bell :size="16" /><b>{{ items.length }}</b>
        <span class="unseen"> waiting: {{ first.inPlace ? '' : first.brief }} </span>
        <span v-if="first.inPlace" class="clipped">{{ first.inPlace.label }}</span>
      </span>
    </KeyButton>
  </div>
</template>

<style scoped>
.queue-count {
  flex: none;
  min-width: 0;
}

.queue-count:not(:has(button)) {
  position: absolute;
}

.simple {
  flex-shrink: 1;
}

.queue-count .key-button {
  width: 100%;
  max-width: 16rem;
  box-shadow: inset 0 0 0 2px var(--accent);
}

.simple.over-title {
  position: absolute;
  right: 0;
  z-index: 2;
  max-width: calc(100% - 4rem);
}

.line {
  display: flex;
  align-items: center;
  gap: 0.3rem;
}

.unseen {
  position: absolute;
  width: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

svg,
b {
  flex: none;
  color: var(--accent);
}
</style>
