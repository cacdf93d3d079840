<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useNavigation } from '@renderer/table/navigation'
import { useLastChange } from './last-change'

/** A dialog takes the keys and the pointer from the page, so one that saves has a bar of its own. */
const props = defineProps<{ inDialog?: boolean }>()
const navigation = useNavigation()
const last = useLastChange()

/** At a dealt match these keys are for its moves. */
const hotkey = computed(() => {
  if (navigation.atTable && !props.inDialog) return undefined
  return last.made?.undone ? 'Y' : 'Z'
})
</script>

<template>
  <div
    v-if="last.made && (inDialog || last.made.atTable || !navigation.atTable)"
    class="change-bar row"
    role="status"
  >
    <p class="grow">
      <template v-if="last.made.undone">
        Undone. <s>{{ last.made.text }}</s>
        {{ last.made.keepsSheet ? 'Its score sheet is kept.' : '' }}
      </template>
      <template v-else>{{ last.made.text }}</template>
    </p>
    <KeyButton :hotkey="hotkey" @press="last.reverse">
      {{ last.made.undone ? 'Redo' : 'Undo' }}
    </KeyButton>
    <IconButton :icon="X" label="Dismiss" @click="last.clear" />
  </div>
</template>

<style scoped>
/* A button that takes the focus must not be left behind the bar. */
:global(html:has(.change-bar) main) {
  scroll-padding-bottom: 5rem;
}

.change-bar {
  position: fixed;
  bottom: 0.7rem;
  left: 50%;
  z-index: 4;
  width: max-content;
  max-width: min(46rem, 90vw);
  padding: 0.4rem 0.4rem 0.4rem 1rem;
  border: 2px solid var(--accent);
  border-radius: 0.8rem;
  background: var(--surface);
  box-shadow: 0 0.3rem 1.2rem rgb(0 0 0 / 40%);
  font-weight: 600;
  overflow-wrap: anywhere;
  translate: -50%;
}
</style>
