<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'

/** Takes the keys until the sheet has come. Each of `lines` but the last has had its Enter. */
const lines = defineModel<string[]>({ required: true })
const emit = defineEmits<{ save: [] }>()
const room = useRoom()

function onInput({ target }: Event): void {
  lines.value = [...lines.value.slice(0, -1), (target as HTMLInputElement).value]
}

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  if (event.ctrlKey || event.metaKey) return emit('save')
  ;(event.target as HTMLInputElement).value = ''
  lines.value = [...lines.value, '']
}
</script>

<template>
  <label class="field">
    <span class="hint">
      {{
        room.status === 'online' ? 'Opening the sheet…' : 'The sheet opens when the link is back.'
      }}
      What you type goes into it. {{ lines.slice(0, -1).join(', ') }}
    </span>
    <input
      v-focus
      autocomplete="off"
      @input="onInput"
      @keydown.enter="onEnter"
      @keydown.tab.exact="onEnter"
    />
  </label>
</template>
