<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { isNewName } from './new-names'

const MOST_NAMED = 12

const props = defineProps<{
  /** The players that the text would bring in. */
  names: string[]
  /** How many lines are left out, as repeats or as `already` "here" or "entered". */
  skipped: number
  already: string
  /** The button's label. */
  action: string
  /** Why the list cannot be taken as it is. */
  objection?: string
}>()
const text = defineModel<string>({ required: true })
const emit = defineEmits<{ take: []; close: [] }>()
const room = useRoom()

/** Shown so that a misspelt regular is noticed before they become a second player. */
const newcomers = computed(() => {
  const names = props.names.filter((name) => isNewName(name, room.players))
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  return listed([...names.slice(0, MOST_NAMED).map(isolated), ...rest])
})
</script>

<template>
  <ModalDialog title="Paste a list" @close="emit('close')">
    <textarea
      v-model="text"
      v-focus
      rows="10"
      aria-label="Names"
      placeholder="One to a line"
      dir="auto"
    />
    <slot />
    <p v-if="objection" class="warning" role="status">{{ objection }}</p>
    <p v-else-if="newcomers" class="hint">New to Close Call: {{ newcomers }}.</p>
    <p v-if="skipped > 0" class="hint">
      Skipped as already {{ already }} or repeated: {{ counted(skipped, 'line') }}.
    </p>
    <template #actions>
      <KeyButton
        hotkey="Ctrl Enter"
        primary
        :disabled="names.length === 0 || Boolean(objection)"
        @press="emit('take')"
      >
        {{ action }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
