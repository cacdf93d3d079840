<script setup lang="ts">
import { computed } from 'vue'
import { counted, nameKey } from '@shared/base/text'
import { entriesIn } from '@renderer/features/tournament/setup/pasted-entries'
import { send } from '@renderer/link/commands'
import { useDraft } from '@renderer/link/draft'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useTonight } from '../tonight'

const props = defineProps<{ pasted?: string }>()
const tonight = useTonight()
const text = useDraft(
  () => 'pasted check-ins',
  () => '',
)
if (props.pasted) text.value = props.pasted

const list = computed(() => {
  const here = new Set(tonight.present.map(({ name }) => nameKey(name)))
  const { entries, skipped } = entriesIn(text.value, false, here)
  return { names: entries.flatMap(({ players }) => players), skipped }
})

async function checkIn(): Promise<void> {
  if ((await send('session.check-in-all', { names: list.value.names })) === undefined) return
  text.value = ''
  tonight.closeDialog()
}
</script>

<template>
  <ModalDialog title="Paste a list" @close="tonight.closeDialog">
    <textarea
      v-model="text"
      v-focus
      rows="10"
      aria-label="Names"
      placeholder="One to a line"
      dir="auto"
    />
    <p v-if="list.skipped > 0" class="hint">
      Skipped as already here or repeated: {{ counted(list.skipped, 'line') }}.
    </p>
    <template #actions>
      <KeyButton hotkey="Ctrl Enter" primary :disabled="list.names.length === 0" @press="checkIn">
        Check in {{ counted(list.names.length, 'player') }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
